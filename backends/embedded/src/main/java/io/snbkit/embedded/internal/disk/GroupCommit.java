package io.snbkit.embedded.internal.disk;

import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.embedded.internal.write.Change;
import io.snbkit.embedded.internal.write.CommitLog;
import java.io.IOException;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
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

  private final Disk disk;
  private final Lock lock = new ReentrantLock();
  private final Condition written = lock.newCondition();
  private Batch gathered = new Batch();
  private int appended = Vertices.LOADED;
  private int durable = Vertices.LOADED;
  private boolean writing;
  private @Nullable Throwable failure;

  GroupCommit(Disk disk) {
    this.disk = disk;
  }

  @Override
  public void append(int stamp, Change change) {
    lock.lock();
    try {
      change.describe(gathered);
      appended = stamp;
    } catch (RuntimeException | Error e) {
      // The batch may now hold half a change.
      failure = e;
      throw e;
    } finally {
      lock.unlock();
    }
  }

  @Override
  public void awaitDurable(int stamp) {
    lock.lock();
    try {
      while (durable < stamp) {
        if (writing) {
          written.awaitUninterruptibly();
        } else if (failure == null) {
          writeGathered();
        } else {
          throw new IllegalStateException(failure);
        }
      }
    } finally {
      lock.unlock();
    }
  }

  /** Gives up the lock while the disk works. */
  private void writeGathered() {
    Batch batch = gathered;
    int last = appended;
    gathered = new Batch();
    writing = true;
    Throwable thrown = null;
    lock.unlock();
    try {
      disk.write(batch);
    } catch (IOException | RuntimeException | Error e) {
      thrown = e;
    } finally {
      lock.lock();
    }
    if (thrown == null) {
      durable = last;
    } else {
      failure = thrown;
    }
    writing = false;
    written.signalAll();
  }

  @Override
  public void close() {
    lock.lock();
    try {
      failure = new IOException("the store is closed");
      while (writing) {
        written.awaitUninterruptibly();
      }
      disk.close();
    } finally {
      lock.unlock();
    }
  }
}
