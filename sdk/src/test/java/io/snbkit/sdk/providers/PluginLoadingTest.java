package io.snbkit.sdk.providers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UpdateStaging;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.Transactions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plug-in with its own JDBC driver, whose transactions and probe fail with untyped errors. */
class PluginLoadingTest {
  private static final String PROVIDER =
      """
      import io.snbkit.sdk.*;
      import io.snbkit.sdk.operation.*;
      import io.snbkit.sdk.transaction.*;
      import java.lang.reflect.Proxy;
      import java.sql.*;
      import java.util.*;

      public class Faulty implements BackendProvider {
        public Set<String> schemes() { return Set.of("faulty"); }

        public Backend open(String url, Map<String, String> settings) {
          return url.endsWith("null") ? null : new Database(settings.get("password"));
        }

        record Database(String password) implements Backend, Transactions, UpdateProbe {
          RuntimeException fault() {
            boolean own = Thread.currentThread().getContextClassLoader() == Faulty.class.getClassLoader();
            return new IllegalStateException((own ? "own" : "foreign") + " context, " + password);
          }
          public <R> R execute(Operation<R> operation) { return null; }
          public Presence probe(Update update) { throw fault(); }
          public Optional<UpdateStaging> updateStaging() {
            return Optional.of(update -> {
              if (update.creationDate().toEpochMilli() > 0) { throw fault(); }
              return () -> { throw fault(); };
            });
          }
          public TransactionInfo transactionInfo() { throw fault(); }
          public void setUp() { throw new UnauthenticatedException("refused " + password); }
          public void tearDown() {}
          public Transaction begin(Isolation isolation, boolean readOnly) {
            return (Transaction) Proxy.newProxyInstance(
                Faulty.class.getClassLoader(),
                new Class<?>[] {Transaction.class},
                (proxy, method, arguments) -> { throw fault(); });
          }
          public BackendInfo info() {
            try {
              return BackendInfo.complete(DriverManager.getDriver("jdbc:faulty:").getClass().getName());
            } catch (SQLException e) {
              throw new IllegalStateException(e);
            }
          }
        }

        public static class OwnDriver implements Driver {
          static {
            try {
              DriverManager.registerDriver(new OwnDriver());
            } catch (SQLException e) {
              throw new IllegalStateException(e);
            }
          }
          public boolean acceptsURL(String url) { return url.startsWith("jdbc:faulty:"); }
          public Connection connect(String url, Properties info) { return null; }
          public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) { return null; }
          public int getMajorVersion() { return 1; }
          public int getMinorVersion() { return 0; }
          public boolean jdbcCompliant() { return false; }
          public java.util.logging.Logger getParentLogger() { return null; }
        }
      }
      """;
  private static final String BUNDLED =
      """
      package io.snbkit.earlier;

      public class Bundled implements io.snbkit.sdk.BackendProvider {
        public java.util.Set<String> schemes() { return java.util.Set.of("faulty"); }

        public io.snbkit.sdk.Backend open(String url, java.util.Map<String, String> settings) {
          throw new IllegalStateException("a bundled copy of snbkit was asked");
        }
      }
      """;
  private static final Update UPDATE = new AddFriendship(1, 2, Instant.EPOCH);

  @TempDir private static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    String provider = Files.writeString(classes.resolve("Faulty.java"), PROVIDER).toString();
    String bundled = Files.writeString(classes.resolve("Bundled.java"), BUNDLED).toString();
    String ours = System.getProperty("java.class.path");
    String[] words = {"-proc:none", "-d", classes.toString(), "-cp", ours, provider, bundled};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, words)).isZero();
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve("java.sql.Driver"), "Faulty$OwnDriver");
    Files.write(
        classes.resolve(PluginClassLoader.PROVIDER_LIST),
        List.of("io.snbkit.earlier.Bundled", "Faulty"));
  }

  private static Backend open(String url) {
    return Backends.open(
        url, Map.of("classpath", classes.toString(), "password", "hunter2-of-acme"));
  }

  @Test
  void aBundledCopyOfSnbkitIsNoPlugin() {
    assertThat(PluginClassLoader.providersIn(classes.toString()))
        .singleElement()
        .asString()
        .startsWith("Faulty");
  }

  @Test
  void thePluginFindsItsOwnJdbcDriver() {
    assertThat(open("faulty:").info().name()).isEqualTo("Faulty$OwnDriver");
  }

  @Test
  void aFailedProbeIsTypedAndShowsNoPassword() {
    assertThatThrownBy(() -> open("faulty:").updateProbe().orElseThrow().probe(UPDATE))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll("Faulty$Database failed in probe", "own context, ***")
        .rootCause()
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aFailureInEitherStepOfAnUpdateLeavesItInDoubtAndShowsNoPassword() {
    UpdateStaging staging = open("faulty:").updateStaging().orElseThrow();

    assertThatThrownBy(() -> staging.stage(new AddFriendship(1, 2, Instant.ofEpochMilli(1))))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("own context, ***");
    assertThatThrownBy(staging.stage(UPDATE)::run)
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("own context, ***");
  }

  @Test
  void aTypedFailureKeepsItsTypeAndShowsNoPassword() {
    assertThatThrownBy(open("faulty:").transactions().orElseThrow()::setUp)
        .isInstanceOf(UnauthenticatedException.class)
        .hasMessage("refused ***");
  }

  @Test
  void onlyAFailedCommitOrProgramLeavesATransactionInDoubt() {
    Transactions transactions = open("faulty:").transactions().orElseThrow();
    Transaction transaction = transactions.begin(Isolation.SERIALIZABLE, false);
    Program program = new Program(Isolation.SERIALIZABLE, List.of(Step.COMMIT));

    assertThat(List.of(transaction).contains(transaction)).isTrue();
    assertThatThrownBy(transactions::transactionInfo).isInstanceOf(InternalException.class);
    assertThatThrownBy(() -> transaction.read(Item.person(1)))
        .isInstanceOf(InternalException.class)
        .hasMessageContaining("own context, ***");
    assertThatThrownBy(transaction::commit).isInstanceOf(OutcomeUnknownException.class);
    assertThatThrownBy(() -> transactions.execute(program))
        .isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void aNullResultNamesThePlugin() {
    assertThatThrownBy(() -> open("faulty:null"))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll("Faulty failed in open", "returned null");
    assertThatThrownBy(() -> open("faulty:").execute(UPDATE))
        .isInstanceOf(OutcomeUnknownException.class);
  }
}
