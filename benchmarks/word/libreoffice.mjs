import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** For each file: lists its changes and comments, accepts or rejects them all, and saves its text. */
const MACRO = `
Sub Main(folder, count, command)
  Dim hidden(0) As New com.sun.star.beans.PropertyValue
  hidden(0).Name = "Hidden" : hidden(0).Value = True
  Dim filter(1) As New com.sun.star.beans.PropertyValue
  filter(0).Name = "FilterName" : filter(0).Value = "Text (encoded)"
  filter(1).Name = "FilterOptions" : filter(1).Value = "UTF8"
  On Error Resume Next
  For at = 0 To CInt(count) - 1
    doc = StarDesktop.loadComponentFromURL(folder + "/" + at + ".docx", "_blank", 0, hidden())
    marks = ""
    changes = doc.Redlines.createEnumeration()
    While changes.hasMoreElements()
      change = changes.nextElement()
      marks = marks + change.RedlineType + " by " + change.RedlineAuthor + ";"
    Wend
    fields = doc.TextFields.createEnumeration()
    While fields.hasMoreElements()
      field = fields.nextElement()
      If field.supportsService("com.sun.star.text.textfield.Annotation") Then marks = marks + "Comment by " + field.Author + ";"
    Wend
    createUnoService("com.sun.star.frame.DispatchHelper").executeDispatch(doc.CurrentController.Frame, command, "", 0, Array())
    Open folder + "/" + at + ".marks" For Output As #1
    Print #1, marks
    Close #1
    doc.storeToURL(folder + "/" + at + ".txt", filter())
    doc.close(True)
  Next
  StarDesktop.terminate()
End Sub`;

/** How LibreOffice reads each Word file, with its changes accepted or rejected. */
export function readInLibreOffice(folder, files, verb = 'Accept') {
  const profile = join(folder, 'profile');
  const office = (...args) => {
    const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless', ...args];
    const { error } = spawnSync('soffice', options, { timeout: 600_000 });
    if (error) throw error;
  };
  if (!existsSync(profile)) office('--terminate_after_init');
  writeFileSync(
    join(profile, 'user/basic/Standard/Module1.xba'),
    `<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">${MACRO}</script:module>`,
  );
  const work = join(folder, verb);
  mkdirSync(work, { recursive: true });
  files.forEach((bytes, at) => writeFileSync(join(work, `${at}.docx`), bytes));
  office(
    `macro:///Standard.Module1.Main(${pathToFileURL(work)},${files.length},.uno:${verb}AllTrackedChanges)`,
  );
  return files.map((_, at) => {
    const [text, marks] = ['txt', 'marks'].map((kind) =>
      readFileSync(join(work, `${at}.${kind}`), 'utf8'),
    );
    return { text, marks: marks.trim().split(';').filter(Boolean) };
  });
}
