package io.snbkit.cli;

import io.snbkit.audit.driver.Connector;
import io.snbkit.bridge.hosting.DbDescription;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.ScratchFolder;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.results.subject.SubjectRecorder;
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
          .ifPresent(file -> ValidateCommand.describeFile(recorder, file));
    }
    scratch = new ScratchFolder();
  }

  private Path subjectOfTheDb() {
    return scratch.path.resolve(ResultFiles.SUBJECT);
  }

  /** Returns the option for the driver's JVM that asks the Db to write its subject. */
  String jvmOption() {
    return "-D" + SubjectFile.COPY_PROPERTY + "=" + subjectOfTheDb();
  }

  /** Completes the subject once the driver has ended, and puts it beside a benchmark's files. */
  ResultSubject finish(Progress progress) {
    SubjectFile.read(subjectOfTheDb()).map(ResultSubject::backendInfo).ifPresent(recorder::backend);
    if (!keys.mode().equals(DriverKeys.VALIDATION)) {
      DbDescription.addDataset(recorder, keys.asMap(), progress);
    }
    ResultSubject subject = recorder.finish();
    if (keys.mode().equals(DriverKeys.BENCHMARK)) {
      RunFiles.of(keys).record(subject);
    }
    return subject;
  }

  @Override
  public void close() {
    scratch.close();
  }
}
