package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The suite's transactions commit through the code that the eight updates use. */
class SharedCommitPathTest {
  private static final String COMMITTER =
      "backends/embedded/src/main/java/io/snbkit/embedded/internal/write/Committer.java";

  @TempDir private Path folder;

  @Test
  @Slow
  void oneFaultInTheCommitterFailsBothTheSchedulesAndTheUpdates() throws Exception {
    String source = Files.readString(TestPaths.inCheckout(COMMITTER));
    String lateByOneCommit =
        source.replace("accumulateAndGet(stamp,", "accumulateAndGet(stamp - 1,");
    assertThat(lateByOneCommit).isNotEqualTo(source);
    Path file = Files.writeString(folder.resolve("Committer.java"), lateByOneCommit);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", folder.toString(), file.toString()))
        .isZero();

    Dataset data = Engines.data(folder.resolve("data"));
    try (URLClassLoader loader = engineFrom(folder)) {
      Backend engine =
          (Backend)
              loader
                  .loadClass(EmbeddedBackend.class.getName())
                  .getMethod("load", Dataset.class, Semantics.class, Progress.class)
                  .invoke(null, data, Semantics.AUDIT, Progress.NONE);
      AcidResult result =
          AcidSuite.DEFAULT
              .only(Set.of(Tier.SCHEDULES, Tier.UPDATES))
              .updates(data)
              .run(engine, Progress.NONE);
      assertThat(result.failures())
          .extracting(TestResult::name)
          .contains("stale-read", "read-after-write");
      assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    }
  }

  /** Loads the engine afresh, with the classes in this folder before its own. */
  private URLClassLoader engineFrom(Path classes) throws IOException {
    URL[] path = {
      classes.toUri().toURL(),
      EmbeddedBackend.class.getProtectionDomain().getCodeSource().getLocation()
    };
    return new URLClassLoader(path, getClass().getClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve)
          throws ClassNotFoundException {
        if (!name.startsWith("io.snbkit.embedded.")) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
      }
    };
  }
}
