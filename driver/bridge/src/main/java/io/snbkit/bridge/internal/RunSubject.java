package io.snbkit.bridge.internal;

import io.snbkit.bridge.hosting.DbDescription;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.BackendInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Records which system a run of the official driver measured, which the driver's files do not. */
public final class RunSubject {
  private final SubjectRecorder recorder = new SubjectRecorder();
  private final List<Path> files = new ArrayList<>();

  /** Takes the properties as the driver hands them over, with its own keys in their short forms. */
  public RunSubject(Map<String, String> properties, BackendInfo info) {
    if (!RunChecks.isUnderDriver()) {
      return;
    }
    String folder = properties.get(DriverKeys.shortForm(DriverKeys.RESULTS_DIR));
    if (RunChecks.isBenchmark(properties) && folder != null) {
      String name = String.valueOf(properties.get(DriverKeys.shortForm(DriverKeys.NAME)));
      files.add(RunFiles.named(Path.of(folder), name).subjectFile());
    }
    String copy = System.getProperty(SubjectFile.COPY_PROPERTY);
    if (copy != null) {
      files.add(Path.of(copy));
    }
    if (!files.isEmpty()) {
      recorder.backend(info);
      DbDescription.addTarget(recorder, properties);
      if (RunChecks.isBenchmark(properties)) {
        DbDescription.addDataset(recorder, properties, Progress.NONE);
      }
      write(recorder.soFar());
    }
  }

  public void finish() {
    write(recorder.finish());
  }

  private void write(ResultSubject subject) {
    files.forEach(file -> SubjectFile.write(file, subject));
  }
}
