package io.snbkit.audit.answers;

import static io.snbkit.testkit.Scenario.JAZZ;
import static io.snbkit.testkit.Scenario.JUDO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalCheckTest {
  private static final PersonFriends FRIENDS = new PersonFriends(1);
  private static final FriendRecommendation STRANGERS = new FriendRecommendation(1, 6, 1);

  private final Scenario scenario = new Scenario();
  private ScriptedRun run;
  @TempDir Path folder;

  @BeforeEach
  void load() {
    scenario.person(1).interestedIn(JAZZ).add();
    scenario.chain(1, 2, 3).chain(2, 4).chain(7, 8).post(100, 2, 0);
    run = new ScriptedRun(folder, scenario);
  }

  /** Returns the updates that {@code more} adds to the scenario. */
  private List<Update> updates(Consumer<Scenario> more) {
    int earlier = scenario.updates().size();
    more.accept(scenario);
    return scenario.updates().subList(earlier, scenario.updates().size());
  }

  private static String text(AnswerReport report) {
    StringWriter out = new StringWriter();
    report.print(new PrintWriter(out));
    return out + report.check().summary();
  }

  private void assertReads(long wrong, long undecided) {
    AnswerReport report = run.judge();
    assertThat(List.of(report.json().mismatched(), report.json().undecided()))
        .as(text(report))
        .containsExactly(wrong, undecided);
    assertThat(report.verdict()).isEqualTo(wrong == 0 ? Verdict.PASS : Verdict.FAIL);
  }

  @Test
  void aReadThatMissesAnAcknowledgedUpdateIsWrongAndNamesIt() {
    List<PersonFriends.Row> before = run.send(FRIENDS);
    updates(more -> more.knows(1, 7, 1).post(101, 8, 2).knows(1, 8, 3)).forEach(run::send);
    run.inFlight(updates(more -> more.post(102, 3, 4)), () -> run.send(FRIENDS, read -> before));

    assertThat(text(run.judge()))
        .contains("wrong answer: IS3 personId=1", "after 3 acknowledged updates")
        .contains(
            "has the answer from before an acknowledged update",
            "earlier: IU8 person1Id=1 person2Id=7")
        .contains("in flight: IU6 postId=102", "FAIL: ", "1 wrong, 0 undecided");
  }

  @Test
  void aReadMayShowAnUpdateInFlightOrNot() {
    List<Update> friendship = updates(more -> more.knows(1, 7, 1));
    run.inFlight(
        friendship,
        () -> {
          run.send(FRIENDS);
          friendship.forEach(run::applyIfPossible);
          run.send(FRIENDS);
        });

    assertReads(0, 0);
  }

  @Test
  void aSlowReadMayMissWhatWasAcknowledgedWhileItRan() {
    run.send(
        FRIENDS,
        read -> {
          Object early = run.engine.execute(read);
          updates(more -> more.knows(1, 7, 1).knows(1, 8, 2)).forEach(run::send);
          return early;
        });

    assertReads(0, 0);
  }

  @Test
  void aReadMayNotShowAnUpdateThatWasSentAfterIt() {
    List<Update> friendship = updates(more -> more.knows(1, 7, 1));
    friendship.forEach(run::applyIfPossible);
    run.send(FRIENDS);
    run.inFlight(friendship, () -> {});

    assertReads(1, 0);
  }

  @Test
  void updatesThatShowInAnotherOrderThanTheyAreAcknowledgedLeaveTheAnswerUndecided() {
    List<Update> friendships = updates(more -> more.knows(1, 7, 1).knows(1, 8, 2));
    run.inFlight(
        friendships,
        () -> {
          run.applyIfPossible(friendships.get(0));
          run.send(FRIENDS);
        });

    assertReads(0, 1);
  }

  @Test
  void anOpenAnswerMustStillHaveTheRowsThatNoUpdateTouches() {
    List<Update> friendships = updates(more -> more.knows(1, 7, 1).knows(1, 8, 2));
    run.inFlight(
        friendships,
        () -> {
          run.send(FRIENDS, read -> List.of());
          friendships.forEach(run::applyIfPossible);
          run.send(FRIENDS, read -> run.engine.execute(FRIENDS).subList(0, 2));
        });

    assertReads(2, 0);
  }

  @Test
  void postsThatCancelInIc10LeaveItsAnswerOpen() {
    // Person 4 leads only with the first post and without the second, which no state has.
    List<Update> posts = updates(more -> more.post(101, 4, 1, JAZZ).post(102, 4, 2, JUDO));
    run.inFlight(
        posts,
        () -> {
          run.applyIfPossible(posts.get(0));
          assertThat(run.send(STRANGERS).get(0).personId()).isEqualTo(4);
        });

    assertReads(0, 1);
  }

  @Test
  void aDistantPostDoesNotExcuseAWrongIc10() {
    run.inFlight(
        updates(more -> more.post(101, 8, 1)), () -> run.send(STRANGERS, read -> List.of()));

    assertReads(1, 0);
  }

  @Test
  void anUpdateWithoutAnOutcomeMayBePresentOrAbsentForEver() {
    for (Update update : updates(more -> more.knows(1, 7, 1))) {
      assertThatThrownBy(
          () -> run.send(update, sent -> FakeBackends.refusing(ErrorCode.INTERNAL).execute(sent)));
      run.send(FRIENDS);
      run.applyIfPossible(update);
    }
    updates(more -> more.post(101, 8, 2)).forEach(run::send);
    run.send(FRIENDS);

    assertReads(0, 0);
  }

  @Test
  void notFoundIsWrongOnlyForAnIdThatExists() {
    Function<Operation<?>, Object> refusal = FakeBackends.refusing(ErrorCode.NOT_FOUND)::execute;
    assertThatThrownBy(() -> run.send(new MessageContent(555), refusal));
    assertThatThrownBy(() -> run.send(new MessageContent(100), refusal));

    assertReads(1, 0);
  }

  @Test
  void eitherSemanticsAndAnyOrderOfIs7sTiesAreRight() {
    updates(more -> more.reply(101, 3, 100, 5).reply(102, 3, 100, 5)).forEach(run::send);
    run.send(new PersonMessages(3), this::reversed);
    run.send(new MessageReplies(100), this::reversed);
    updates(more -> more.reply(103, 3, 100, 6)).forEach(run::send);
    run.send(new MessageReplies(100), this::reversed);

    assertReads(1, 0);
  }

  private Object reversed(Operation<?> read) {
    List<?> rows = new ArrayList<>((List<?>) run.engine.execute(read));
    Collections.reverse(rows);
    return rows;
  }

  @Test
  void anAcknowledgedUpdateThatNoReadShowsIsLookedUp() {
    updates(more -> more.forum(901, "Lost", 1))
        .forEach(lost -> run.send(lost, sent -> Done.INSTANCE));

    assertThat(text(run.judge()))
        .contains(
            "acknowledged, but absent: IU4 forumId=901", "FAIL: ", "1 updates looked up, 1 lost");
  }

  @Slow
  @Test
  void aJournalThatWasCutOffNeverPasses() throws IOException {
    run.send(FRIENDS);
    updates(more -> more.knows(1, 7, 1)).forEach(run::send);
    assertReads(0, 0);
    List<String> lines = Files.readAllLines(run.journal);

    for (int kept = 1; kept < lines.size(); kept++) {
      Files.write(run.journal, lines.subList(0, kept));
      assertThat(new JournalCheck(run.journal, run.dataset, Progress.NONE).judge().verdict())
          .isEqualTo(Verdict.INCONCLUSIVE);
    }
    JournalCheck again = new JournalCheck(run.journal, run.dataset, Progress.NONE);
    again.lookUpIn(run.engine);
    assertThat(again.judge().verdict()).isEqualTo(Verdict.PASS);
  }
}
