package io.snbkit.testkit;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.AfterEach;

/** A test that opens servers and clients as it goes. */
public abstract class ClosingTest {
  private final Deque<AutoCloseable> toClose = new ArrayDeque<>();

  /** Closes the resource after the test, in reverse order of registration. */
  protected final <T extends AutoCloseable> T closing(T resource) {
    toClose.push(resource);
    return resource;
  }

  @AfterEach
  final void closeEverything() throws Exception {
    for (AutoCloseable resource : toClose) {
      resource.close();
    }
  }
}
