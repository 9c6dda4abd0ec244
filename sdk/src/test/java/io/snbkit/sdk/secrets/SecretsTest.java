package io.snbkit.sdk.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private static Secrets knowing(String password) {
    return Secrets.of(Map.of("user", "ada1815", "password", password), Map.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dbPass         | hunter2                            | ***
          neo4j.auth     | neo4j/hunter2                      | ***
          Authorization  | Bearer abc                         | ***
          aws_access_key | abc                                | ***
          url            | jdbc:oracle:thin:scott/tiger@db    | jdbc:oracle:thin:scott/***@db
          url            | postgres://u:ab/cd@db/snb          | postgres://u:***@db/snb
          url            | postgres://u:two words@db/snb      | postgres://u:***@db/snb
          url            | postgres://u:123;x@db/snb          | postgres://u:***@db/snb
          url            | postgres://u:p@db/x?ssl=1&user=a@b | postgres://u:***@db/x?ssl=1&user=a@b
          url            | postgres://db:5432/x?user=a@b      | postgres://db:5432/x?user=a@b
          url            | postgres://postgres:postgres@db    | postgres://postgres:***@db
          url            | x://db?password=a;b&ssl=true       | x://db?password=***&ssl=true
          url            | x://db;password={a;user=b};user=u  | x://db;password=***;user=u
          url            | x://db:1/d?password=1              | x://db:1/d?password=***
          dsn            | host=db password=a b dbname=snb    | host=db password=*** dbname=snb
          dsn            | ada:hunter2@tcp(db)/snb            | ada:***@tcp(db)/snb
          start          | db --password hunter2              | db --password ***
          image          | postgres:18@sha256:0a              | postgres:18@sha256:0a
          PGPASS         | hunter2                            | ***
          url            | x://db?password=a;user=b&ssl=1     | x://db?password=***&ssl=1
          url            | postgres://u:123?a=b@db/snb        | postgres://u:***@db/snb
          author         | Ada                                | Ada
          bypass         | true                               | true
          """)
  void aValueKeepsAllButItsSecrets(String key, String value, String shown) {
    assertThat(Secrets.value(key, value)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jdbc:postgresql://db:5432/snb?user=a@b&password=c | jdbc:postgresql://db:5432/snb
          bolt://me:a?b/c;d@e@db:7687/snb                   | bolt://db:7687/snb
          bolt://me:123?x@db                                | bolt://db
          http://token@db                                   | http://db
          grpc://[::1]:1,b:2?readTimeout=5                  | grpc://[::1]:1,b:2
          embedded:/my data/sf@1                            | embedded:/my data/sf@1
          """)
  void aUrlLosesItsLoginAndItsSettings(String url, String shown) {
    assertThat(Secrets.url(url)).isEqualTo(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ";", "&", " ", "@", "{", "}", "'", "\"", "%3B", "%", ",", ", ", "/", "?", "#", ":", "=",
        "\\", ";x=", "&x=", "' ", ")", "://"
      })
  void noCharacterEndsAPassword(String inside) {
    String password = "Left" + inside + "Right";
    for (String url :
        List.of(
            "jdbc:postgresql://db:5432/snb?password=" + password,
            "jdbc:postgresql://db/snb?password=" + password + "&user=u",
            "jdbc:sqlserver://db;password={" + password + "};user=u",
            "bolt://neo4j:" + password + "@db:7687")) {
      Secrets known = Secrets.of(Map.of("endpoint", url), Map.of());
      assertThat(
              List.of(
                  Secrets.url(url),
                  Secrets.value("endpoint", url),
                  Secrets.BY_POSITION.hide("cannot open '" + url + "' now"),
                  known.hide("{endpoint=" + url + ", a=b}"),
                  known.hide("refused " + password + " today")))
          .allSatisfy(shown -> assertThat(shown).as(url).doesNotContain("Left", "Right"));
    }
    for (String form : List.of("\t\tpassword = %s", "{a=b, dbPass=%s}", "{\"token\": \"%s\"}")) {
      assertThat(Secrets.BY_POSITION.hide(form.formatted(password) + "\nnext line"))
          .doesNotContain("Left", "Right")
          .endsWith("***\nnext line");
    }
    assertThat(knowing(password).hide("sent " + URLEncoder.encode(password, UTF_8)))
        .isEqualTo("sent ***");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgres",
        "postgresql",
        "neo4j",
        "ada1815",
        "password",
        "jdbc",
        "PSQLException",
        "util",
        "operations",
        "5432",
        "1000",
        "1",
        "e",
        "sql"
      })
  void aPasswordThatIsAlsoOrdinaryTextIsMaskedOnlyAsThePassword(String password) {
    String ordinary =
        """
        org.postgresql.util.PSQLException: password authentication failed for user "ada1815"
        \tat org.neo4j.driver.Session
        endpoint = jdbc:postgresql://postgres:5432/postgres
        user = ada1815
        Ran 1000 operations on 1 thread
        """;

    assertThat(knowing(password).hide(ordinary + "password = " + password))
        .isEqualTo(ordinary + "password = ***");
    assertThat(knowing(password).hide("tried the password '%s' once".formatted(password)))
        .isEqualTo("tried the password '***' once");
    assertThat(knowing(password).hide("as ada1815/" + password)).isEqualTo("as ada1815/***");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunter2", "swordfish", "correct horse", "31415926535", "x9$Lq_0#zz"})
  void aKnownSecretIsFoundWithoutAKey(String password) {
    for (String form : List.of("%s", "cannot log in with %s today", "[db, %s]", "mysql -p%s")) {
      assertThat(knowing(password).hide(form.formatted(password))).isEqualTo(form.formatted("***"));
    }
  }

  @Test
  void aPasswordThatIsAlsoAFolderIsNotGivenAway() {
    String dump = "updates_dir = tiny/social_network";
    assertThat(
            Secrets.of(Map.of("password", "tiny", "updates_dir", "tiny/social_network"), Map.of())
                .hide(dump))
        .isEqualTo(dump);
  }

  @Test
  void theTextAfterAKnownSecretStays() {
    String url = "jdbc:postgresql://db/snb?password=a b";

    assertThat(Secrets.ofArguments(List.of("--store", url)).hide(url + " is no folder; name one"))
        .isEqualTo("jdbc:postgresql://db/snb?password=*** is no folder; name one");
  }

  @Test
  void aLoginDoesNotReachBackToAnEarlierUrl() {
    assertThat(Secrets.BY_POSITION.hide("'bolt://db:x' is wrong; write bolt://me:pw@db"))
        .isEqualTo("'bolt://db:x' is wrong; write bolt://me:***@db");
  }

  @Test
  void aServerMasksWhatItsBackendThrows() {
    assertThat(Failures.asReported(new IllegalStateException("no way to x://db?password=a;b")))
        .hasMessageEndingWith("password=***");
  }

  @Test
  void theEnvironmentAndItsFilesAreKnown(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "0a1b2c3d4e\n");
    Map<String, String> environment =
        Map.of("PGPASSWORD", "hunter2", "SNBKIT_TOKEN_FILE", file.toString(), "PWD", "/home/ada");

    assertThat(Secrets.of(Map.of(), environment).hide("hunter2 0a1b2c3d4e /home/ada " + file))
        .isEqualTo("*** *** /home/ada " + file);
  }

  @Test
  void theNameOfASecretsFileIsNoSecret() {
    assertThat(Secrets.areAmong(Map.of("tokenFile", "t", "password", " "))).isFalse();
    assertThat(Secrets.areAmong(Map.of("url", "x://db?password=1"))).isTrue();
  }
}
