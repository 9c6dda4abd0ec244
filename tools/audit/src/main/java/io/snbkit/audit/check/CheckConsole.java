package io.snbkit.audit.check;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.text.Display;
import java.io.PrintWriter;

/**
 * Where a check shows its work.
 *
 * @param out gets what is wrong, as soon as a step has found it
 * @param err gets a line for each step
 */
public record CheckConsole(PrintWriter out, PrintWriter err, Progress progress) {
  void narrate(String sentence) {
    err.println(Display.withoutControls(sentence));
  }
}
