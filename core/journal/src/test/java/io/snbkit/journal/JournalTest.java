package io.snbkit.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.journal.format.JournalReader;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JournalTest {
  private static final List<Update> UPDATES =
      OperationType.Kind.UPDATE.types().stream()
          .map(type -> (Update) Examples.operation(type))
          .toList();

  private final List<Update> acknowledged = new ArrayList<>();
  private final List<Update> inFlight = new ArrayList<>();
  private Path file;

  @BeforeEach
  void name(@TempDir Path folder) {
    file = folder.resolve("new folder/journal.jsonl");
  }

  private JournalReader.Summary read() {
    acknowledged.clear();
    inFlight.clear();
    return JournalReader.read(
        file, sent -> (sent.acknowledged() ? acknowledged : inFlight).add(sent.update()));
  }

  private void writeAll() {
    try (Backend backend = Journal.record(FakeBackends.canned(), file)) {
      backend.execute(new PersonProfile(1));
      UPDATES.forEach(backend::execute);
    }
  }

  @Test
  void everyFieldOfEveryUpdateComesBack() {
    writeAll();
    assertThat(read().sawOutage()).isFalse();
    assertThat(read().backend()).contains(FakeBackends.canned().info());
    assertThat(acknowledged).isEqualTo(UPDATES);
    assertThat(inFlight).isEmpty();
  }

  @Test
  void anUpdateIsInTheFileBeforeItIsSentAndItsOutcomeBeforeTheCallReturns() {
    Backend watching =
        FakeBackends.answering(
            operation -> {
              read();
              return Done.INSTANCE;
            });
    try (Backend backend = Journal.record(watching, file)) {
      backend.execute(UPDATES.get(0));
      assertThat(inFlight).containsExactly(UPDATES.get(0));
      assertThat(acknowledged).isEmpty();
      read();
      assertThat(acknowledged).containsExactly(UPDATES.get(0));
    }
  }

  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void anErrorIsNeitherAnAcknowledgementNorAnOutage(ErrorCode code) {
    try (Backend backend = Journal.record(FakeBackends.refusing(code), file)) {
      assertThatThrownBy(() -> backend.execute(UPDATES.get(0))).hasMessage("refused on purpose");
    }
    assertThat(read().sawOutage()).isFalse();
    assertThat(acknowledged).isEmpty();
    assertThat(inFlight).hasSize(code == ErrorCode.ALREADY_EXISTS ? 0 : 1);
  }

  @Test
  void aReadThatGetsNoAnswerIsAnOutage() {
    try (Backend backend = Journal.record(FakeBackends.silent(), file)) {
      assertThatThrownBy(() -> backend.execute(new PersonProfile(1)))
          .isInstanceOf(UnavailableException.class);
    }
    assertThat(read().sawOutage()).isTrue();
  }

  @Test
  void aCutAtAnyByteKeepsEveryWholeLine() throws IOException {
    writeAll();
    String whole = Files.readString(file, StandardCharsets.US_ASCII);
    for (int end = whole.indexOf('\n'); end <= whole.length(); end++) {
      // After a power failure, a file can end in zeros.
      String cut = whole.substring(0, end);
      Files.writeString(file, cut + (end % 2 == 0 && end > whole.indexOf('\n') ? "\0\0\0" : ""));
      read();
      int complete = (int) Pattern.compile("\"acknowledged\":\\d}").matcher(cut).results().count();
      assertThat(acknowledged).isEqualTo(UPDATES.subList(0, complete));
      assertThat(inFlight).hasSizeLessThan(2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "acknowledged":2} | "acknowl           | line 5: this line is damaged
          "acknowledged":8} | "acknowledged":8,} | line 17: this line is damaged
          "acknowledged":2} | "acknowledged":77} | line 5: update 77 has an outcome here
          "formatVersion":1 | "formatVersion":3  | line 1: the format version is 3
          snbkit-journal    | other              | line 1: this is not the header of a journal
          "postId"          | "post"             | line 4: IU2 has no parameter 'post'
          """)
  void anyOtherDamageNamesItsLine(String sound, String damaged, String message) throws IOException {
    writeAll();
    Files.writeString(file, Files.readString(file).replace(sound, damaged));
    assertThatThrownBy(this::read)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageStartingWith(file + ", " + message);
  }

  @Test
  void aJournalThatHoldsUpdatesIsNeverOverwritten() {
    Journal.record(FakeBackends.canned(), file).close();
    writeAll();
    assertThatThrownBy(this::writeAll).hasMessageContaining("already exists");
    read();
    assertThat(acknowledged).isEqualTo(UPDATES);
  }

  @Test
  void formatVersion1StaysReadable() throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        """
        {"format":"snbkit-journal","formatVersion":1}
        {"sent":1,"type":"IU8","update":{"person1Id":1,"person2Id":2,"creationDate":3}}
        {"sent":2,"type":"IU2","update":{"personId":4,"postId":5,"creationDate":6}}
        {"acknowledged":1}
        {"outage":1798229753781}
        {"failed":2,"code":"outcome-unknown"}
        """);
    assertThat(read().sawOutage()).isTrue();
    assertThat(acknowledged).containsExactly(new AddFriendship(1, 2, Instant.ofEpochMilli(3)));
    assertThat(inFlight).containsExactly(new AddPostLike(4, 5, Instant.ofEpochMilli(6)));
  }
}
