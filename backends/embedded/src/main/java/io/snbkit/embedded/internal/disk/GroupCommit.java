package io.snbkit.embedded.internal.disk;

import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.embedded.internal.write.Change;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.sdk.operation.Done;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Lets concurrent commits share a sync. A waiting thread writes all that has gathered, and what
 * arrives meanwhile forms the next batch. After a failed write nothing more is written, so the disk
 * always holds a prefix of the commit order.
 */
final class GroupCommit implements CommitLog {
  /** Makes a batch durable. */
  interface Disk extends AutoCloseable {
    void write(Batch batch) throws IOException;

    @Override
    default void close() {}
  }

  /** One batch and the threads that wait for it. They wake together, and need no lock to go on. */
  private static final class Group {
    final Batch batch = new Batch();
    // This signal is separate from the batch's end, so that the disk's next user wakes first.
    final CompletableFuture<Done> diskIsFree = new CompletableFuture<>();
    final CompletableFuture<Done> ended = new CompletableFuture<>();
    int last = Vertices.LOADED;
    boolean hasWriter;
  }

  private final Disk disk;
  private Group gathering = new Group();
  // The group that is being written, or was written last.
  private Group previous = new Group();
  private volatile int durable = Vertices.LOADED;
  private volatile @Nullable Throwable failure;

  GroupCommit(Disk disk) {
    this.disk = disk;
    end(previous);
  }

  @Override
  public synchronized void append(int stamp, Change change) {
    try {
      change.describe(gathering.batch);
      gathering.last = stamp;
    } catch (RuntimeException | Error e) {
      // The batch may now hold half a change.
      failure = e;
      throw e;
    }
  }

  @Override
  public void awaitDurable(int stamp) {
    Group before;
    Group own;
    boolean writes;
    synchronized (this) {
      if (durable >= stamp) {
        return;
      }
      before = previous;
      own = stamp <= before.last ? before : gathering;
      writes = !own.hasWriter;
      own.hasWriter = true;
    }
    if (writes) {
      before.diskIsFree.join();
      write(own);
    }
    own.ended.join();
    if (durable < stamp) {
      throw new IllegalStateException(failure);
    }
  }

  private void write(Group group) {
    try {
      synchronized (this) {
        if (failure != null) {
          return;
        }
        gathering = new Group();
        previous = group;
      }
      disk.write(group.batch);
      durable = group.last;
    } catch (IOException | RuntimeException | Error e) {
      failure = e;
    } finally {
      end(group);
    }
  }

  private static void end(Group group) {
    group.diskIsFree.complete(Done.INSTANCE);
    group.ended.complete(Done.INSTANCE);
  }

  @Override
  public void close() {
    Group last;
    synchronized (this) {
      failure = new IOException("the store is closed");
      last = previous;
    }
    last.ended.join();
    synchronized (this) {
      disk.close();
    }
  }
}
