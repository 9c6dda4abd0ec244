package io.snbkit.embedded.internal.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.Change;
import io.snbkit.embedded.internal.write.Committer;
import io.snbkit.embedded.internal.write.Insert;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyncTest {
  @TempDir private Path folder;
  private Dataset data;

  @BeforeEach
  void write() {
    data =
        Dataset.open(
            new Scenario().person(1).add().write(folder.resolve("data"), Layout.BASIC, true));
  }

  private static Change forum(long id) {
    return new Insert(new AddForum(id, "", Scenario.at(0), 1, List.of()));
  }

  private Committer committer(GroupCommit.Disk disk) {
    return new Committer(BulkLoad.run(data, Progress.NONE), new GroupCommit(disk));
  }

  private static boolean isVisible(Committer committer, long forum) {
    Snapshot now = committer.snapshot();
    return now.graph().forums.find(forum, now.stamp()) != Vertices.NONE;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void rocksDbHasSyncedItsLogBeforeEachAcknowledgementUnlessThatIsOff(boolean sync)
      throws Exception {
    StoreFolder store = new StoreFolder(folder.resolve("store"));
    new Store(store.path()).load(data, false, Progress.NONE);
    try (CommitDisk disk = new CommitDisk(store, sync)) {
      Committer committer = committer(disk);
      for (int id = 1; id <= 20; id++) {
        committer.commit(forum(id));
        assertThat(disk.database.syncs()).isEqualTo(sync ? id : 0);
      }
    }
  }

  /** RocksDB syncs the names inside its own folder, and not that folder's. */
  @Test
  void everyFolderThatGainsANameIsSynced() throws IOException {
    Path path = folder.resolve("new/store");
    Store store = new Store(path);

    assertThat(syncedBy(() -> store.load(data, false, Progress.NONE)))
        .contains(path, path.getParent(), folder);
    assertThat(syncedBy(store::reset)).contains(path);
  }

  private List<Path> syncedBy(Runnable action) throws IOException {
    Path events = Files.createTempFile(folder, "events", ".jfr");
    try (Recording recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      action.run();
      recording.dump(events);
    }
    return RecordingFile.readAllEvents(events).stream()
        .map(event -> Path.of(event.getString("path")))
        .toList();
  }

  @Test
  void commitsThatArriveDuringASyncShareTheNextAndAllWaitForTheirs() throws Exception {
    Semaphore begun = new Semaphore(0);
    Semaphore mayEnd = new Semaphore(0);
    Committer committer =
        committer(
            batch -> {
              begun.release();
              mayEnd.acquireUninterruptibly();
            });
    List<Thread> writers = new ArrayList<>();
    for (int id = 0; id < 10; id++) {
      Change change = forum(id);
      Thread writer = new Thread(() -> committer.commit(change));
      writers.add(writer);
      writer.start();
      while (writer.getState() != Thread.State.WAITING) {
        Thread.sleep(1);
      }
    }
    begun.acquire();
    assertThat(isVisible(committer, 0)).isFalse();

    mayEnd.release();
    writers.remove(0).join();
    begun.acquire();
    assertThat(isVisible(committer, 0)).isTrue();
    assertThat(isVisible(committer, 1)).isFalse();
    assertThat(writers).allMatch(Thread::isAlive);

    mayEnd.release();
    for (Thread writer : writers) {
      writer.join();
    }
    assertThat(isVisible(committer, 9)).isTrue();
    assertThat(begun.availablePermits()).as("further syncs").isZero();
  }

  @Test
  void oneThreadStagesSeveralCommitsForOneSyncAndNoneShowsBeforeIt() {
    AtomicInteger writes = new AtomicInteger();
    Committer committer = committer(batch -> writes.incrementAndGet());
    Runnable first = committer.stage(forum(1));
    Runnable second = committer.stage(forum(2));
    Runnable duplicate = committer.stage(forum(2));
    assertThat(writes).hasValue(0);
    assertThat(isVisible(committer, 1)).isFalse();

    first.run();
    assertThat(isVisible(committer, 1)).isTrue();
    assertThatThrownBy(duplicate::run).isInstanceOf(AlreadyExistsException.class);
    assertThat(isVisible(committer, 2)).isTrue();
    second.run();
    assertThat(writes).hasValue(1);
  }

  @Test
  void afterAFailedSyncNothingIsAcknowledgedOrWritten() {
    AtomicInteger writes = new AtomicInteger();
    Committer committer =
        committer(
            batch -> {
              if (writes.incrementAndGet() == 2) {
                throw new IOException("No space left on device");
              }
            });
    committer.commit(forum(1));

    assertThatThrownBy(() -> committer.commit(forum(2)))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("No space left");
    assertThatThrownBy(() -> committer.commit(forum(3)))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("No space left");
    assertThat(writes).hasValue(2);
    assertThat(isVisible(committer, 1)).isTrue();
    assertThat(isVisible(committer, 2)).isFalse();
  }
}
