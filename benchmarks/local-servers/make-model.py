"""Writes a GGUF model that has learnt nothing: it says one given text, and stops.

Usage: make-model.py OUT.gguf TEXT
It has a token for each byte, one for the text, and a single layer of zeros.
"""

import sys

import gguf
import numpy as np

WIDTH = 32
CONTEXT = 32768
TEMPLATE = """{%- if tools %}<|im_start|>system
<tools>{% for tool in tools %}{{ tool | tojson }}{% endfor %}</tools><|im_end|>
{% endif %}
{%- for message in messages %}<|im_start|>{{ message.role }}
{{ message.content or '' }}
{%- for call in message.tool_calls or [] %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""

path, text = sys.argv[1:]
kinds = gguf.TokenType
vocabulary = [("<unk>", kinds.UNKNOWN), ("<s>", kinds.CONTROL), ("</s>", kinds.CONTROL)]
vocabulary += [(f"<0x{byte:02X}>", kinds.BYTE) for byte in range(256)]
vocabulary += [("\u2581", kinds.NORMAL), (text, kinds.USER_DEFINED)]
END, TEXT = 2, len(vocabulary) - 1

writer = gguf.GGUFWriter(path, "llama")
writer.add_context_length(CONTEXT)
writer.add_embedding_length(WIDTH)
writer.add_block_count(1)
writer.add_feed_forward_length(WIDTH)
writer.add_head_count(1)
writer.add_head_count_kv(1)
writer.add_layer_norm_rms_eps(1e-5)
writer.add_rope_dimension_count(WIDTH)
writer.add_file_type(gguf.LlamaFileType.ALL_F32)
writer.add_tokenizer_model("llama")
writer.add_token_list([token for token, _ in vocabulary])
writer.add_token_types([kind for _, kind in vocabulary])
writer.add_token_scores([0.0] * len(vocabulary))
writer.add_bos_token_id(1)
writer.add_eos_token_id(END)
writer.add_chat_template(TEMPLATE)

# Every token leads to the text, and the text to the end.
embeddings = np.zeros((len(vocabulary), WIDTH), np.float32)
embeddings[:TEXT, 0] = embeddings[TEXT, 1] = 1
output = np.zeros_like(embeddings)
output[TEXT, 0] = output[END, 1] = 50
writer.add_tensor("token_embd.weight", embeddings)
writer.add_tensor("output.weight", output)
for name in ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"]:
    writer.add_tensor(f"{name}.weight", np.ones(WIDTH, np.float32))
for name in ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]:
    writer.add_tensor(f"blk.0.{name}.weight", np.zeros((WIDTH, WIDTH), np.float32))

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
