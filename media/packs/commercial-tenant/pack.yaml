title: Commercial lease playbook for tenants
description: >
  Common opening positions for the tenant of an office, a shop or a warehouse. It is a house playbook,
  not a statement of law. Copy the folder and change it to suit your client.
acts_for: tenant
applies_to:
  tenancy: commercial leases (a house playbook, not a statement of law)
  signs: [lease]
