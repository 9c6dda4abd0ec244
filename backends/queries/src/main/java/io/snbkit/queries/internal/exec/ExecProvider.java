package io.snbkit.queries.internal.exec;

import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.QueryProvider;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Map;
import java.util.Set;

/** Opens {@code exec:COMMAND}. The program starts with the first call. */
public final class ExecProvider extends QueryProvider {
  private static final String SCHEME = "exec";
  // Python holds its output to a pipe back, so a print without a flush would never be answered.
  // It would also read the requests in the locale's encoding.
  private static final Map<String, String> FOR_PYTHON =
      Map.of("PYTHONUNBUFFERED", "1", "PYTHONIOENCODING", "utf-8");

  @Override
  public Set<String> schemes() {
    return Set.of(SCHEME);
  }

  /** The program ends with this process, and its data stays. */
  @Override
  public Location location(String url) {
    return Location.LOCAL_FILES;
  }

  @Override
  protected Database connect(String url, SessionPlan plan) {
    String line = url.substring(SCHEME.length() + 1).strip();
    if (line.isEmpty()) {
      throw new InvalidArgumentException(
          "exec: names no program; write it as exec:python3 engine.py");
    }
    return new ExecDatabase(new ShellCommand(line, plan.folder(), FOR_PYTHON), plan);
  }
}
