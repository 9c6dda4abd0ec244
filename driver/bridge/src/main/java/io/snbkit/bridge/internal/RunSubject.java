package io.snbkit.bridge.internal;

import io.snbkit.bridge.internal.ldbc.DbDescription;
import io.snbkit.dataset.Progress;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectFile;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Records which system a run of the official driver measured, which the driver's files do not. */
public final class RunSubject {
  private final SubjectRecorder recorder = new SubjectRecorder();
  private final List<Path> files = new ArrayList<>();

  /** The driver hands its own keys over in their short forms. */
  public RunSubject(Map<String, String> properties, BackendInfo info) {
    // Through ldbc: there is no driver, and the results folder is another run's.
    if (Backend.class.getClassLoader() != RunSubject.class.getClassLoader()) {
      return;
    }
    String folder = properties.get("rd");
    if (RunChecks.isBenchmark(properties) && folder != null) {
      files.add(Path.of(folder, properties.get("nm") + "-" + SubjectFile.SUFFIX));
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
