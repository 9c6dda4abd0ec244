package io.snbkit.files.process;

import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Passes a program's output on without secrets, and keeps its last lines for an error message. */
public final class LastLines implements Consumer<String> {
  private static final int KEPT = 3;

  private final Secrets secrets;
  private final Consumer<String> echo;
  private final Deque<String> last = new ArrayDeque<>();

  public LastLines(Secrets secrets, Consumer<String> echo) {
    this.secrets = secrets;
    this.echo = echo;
  }

  @Override
  public synchronized void accept(String line) {
    if (!line.isBlank()) {
      String shown = secrets.hide(line.stripTrailing());
      echo.accept(shown);
      last.addLast(Display.cut(shown.strip()));
      if (last.size() > KEPT) {
        last.removeFirst();
      }
    }
  }

  @Override
  public synchronized String toString() {
    return last.isEmpty() ? "it printed nothing" : String.join(" / ", last);
  }
}
