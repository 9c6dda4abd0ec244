package io.snbkit.cli;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.DriverFiles;
import io.snbkit.bridge.internal.ldbc.DbDescription;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.ScratchFolder;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectFile;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.report.internal.RunFiles;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Finds out what a run of the official driver is about. A {@code Db} that is built on snbkit asks
 * its backend, and leaves the answer in a file. Any other is known only by its properties.
 */
final class DriverSubject implements AutoCloseable {
  private final SubjectRecorder recorder = new SubjectRecorder();
  private final DriverProperties keys;
  private final ScratchFolder scratch;

  DriverSubject(DriverProperties keys) {
    this.keys = keys;
    DbDescription.addTarget(recorder, keys.asMap());
    if (Connector.of(keys).isEmpty()) {
      Connector.identify(keys, recorder);
    }
    if (keys.mode().equals(DriverKeys.VALIDATION)) {
      keys.path(DriverKeys.VALIDATION_FILE)
          .ifPresent(file -> ValidationSubject.addFile(recorder, file));
    }
    try {
      scratch = new ScratchFolder();
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  private Path answer() {
    return scratch.path.resolve(SubjectFile.SUFFIX);
  }

  /** The option for the driver's JVM that asks the Db for its answer. */
  String jvmOption() {
    return "-D" + SubjectFile.COPY_PROPERTY + "=" + answer();
  }

  /** Completes the subject once the driver has ended, and puts it beside a benchmark's files. */
  ResultSubject finish(Progress progress) {
    SubjectFile.read(answer()).map(ResultSubject::backendInfo).ifPresent(recorder::backend);
    if (!keys.mode().equals(DriverKeys.VALIDATION)) {
      DbDescription.addDataset(recorder, keys.asMap(), progress);
    }
    ResultSubject subject = recorder.finish();
    if (keys.mode().equals(DriverKeys.BENCHMARK)) {
      DriverFiles files = new DriverFiles(keys);
      RunFiles.named(files.folder(), files.runName()).record(subject);
    }
    return subject;
  }

  @Override
  public void close() {
    try {
      scratch.close();
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }
}
