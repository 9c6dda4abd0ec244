package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The departures that need a special path, thread or update. */
class SpecialCaseDiagnosisTest extends DiagnosisFixture {
  @Test
  void onePersonTwiceAndNearMisses() {
    given.chain(1, 2);
    load();
    ShortestPath twice = new ShortestPath(1, 1);
    Backend cypher = failing(spec, twice, ErrorCode.INTERNAL, "start and end are one node");
    assertThat(names(twice, spec, cypher)).containsExactly(KnownDifference.IC13_SAME_PERSON);
    assertThat(compared(twice, cypher, spec)).containsExactly(KnownDifference.IC13_SAME_PERSON);
    assertThat(
            names(
                twice,
                spec,
                FakeBackends.withFault(
                    spec, OperationType.IC13, FakeBackends.refusing(ErrorCode.INTERNAL))))
        .isEmpty();
    assertThat(names(twice, spec, giving(cypher, new ShortestPath(1, 2), new ShortestPath.Row(0))))
        .isEmpty();
    assertUnnamed(twice, spec, giving(spec, twice, new ShortestPath.Row(2)));
    assertUnnamed(twice, spec, giving(spec, twice, new ShortestPath.Row(-1)));
    ShortestPath nobody = new ShortestPath(7, 7);
    assertNamed(
        nobody,
        spec,
        giving(spec, nobody, new ShortestPath.Row(0)),
        KnownDifference.IC13_SAME_PERSON);

    TrustedPaths paths = new TrustedPaths(1, 1);
    assertNamed(paths, spec, giving(spec, paths, List.of()), KnownDifference.IC14_SAME_PERSON);
    assertUnnamed(
        paths, spec, giving(spec, paths, List.of(new TrustedPaths.Row(List.of(1L, 2L, 1L), 0))));
    assertThat(
            names(
                paths,
                spec,
                FakeBackends.withFault(
                    spec, OperationType.IC14, FakeBackends.answering(read -> List.of()))))
        .isEmpty();
  }

  @Test
  void aTimeoutIsNamedOnlyWhereNoShortPathExists() {
    given.chain(1, 2).chain(3, 4).chain(LongStream.rangeClosed(10, 30).toArray());
    load();
    String timeout = "ERROR: canceling statement due to statement timeout";
    for (Operation<?> read :
        List.of(new ShortestPath(1, 3), new TrustedPaths(1, 3), new TrustedPaths(10, 30))) {
      Backend slow = failing(spec, read, ErrorCode.INTERNAL, timeout);
      assertThat(names(read, spec, slow)).containsExactly(KnownDifference.NO_PATH_TIMEOUT);
      assertThat(compared(read, slow, spec)).containsExactly(KnownDifference.NO_PATH_TIMEOUT);
      for (String other :
          List.of("null pointer", "Connection is not available, request timed out")) {
        assertThat(names(read, spec, failing(spec, read, ErrorCode.INTERNAL, other))).isEmpty();
      }

      ComparisonRun sides =
          sides(
              failing(spec, read, ErrorCode.UNAVAILABLE, "Read timed out"),
              spec,
              Set.of(read.type()));
      assertThat(sides.read(1, read)).isFalse();
      assertThat(sides.result(2).doubts())
          .singleElement()
          .asString()
          .contains("known difference no-path-timeout");
    }
    for (Operation<?> connected : List.of(new ShortestPath(1, 2), new TrustedPaths(10, 29))) {
      assertThat(names(connected, spec, failing(spec, connected, ErrorCode.INTERNAL, timeout)))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 12})
  void is6BelowACommentWithASmallerIdAndNearMisses(int laterPosts) {
    given
        .chain(1, 3)
        .post(50, 1, 0)
        .reply(40, 2, 50, 1)
        .reply(60, 3, 40, 2)
        .reply(61, 2, 50, 1)
        .reply(62, 3, 61, 2);
    IntStream.range(0, laterPosts).forEach(i -> given.post(100 + i, 3, 9));
    load();
    // As LDBC's references do, it ignores the limit of IS2.
    Backend sound =
        FakeBackends.answering(
            read ->
                read instanceof PersonMessages messages
                    ? spec.execute(new PersonMessages(messages.personId()))
                    : spec.execute(read));
    MessageForum below = new MessageForum(60);
    Backend postgres = failing(sound, below, ErrorCode.NOT_FOUND, "no row");
    assertThat(names(below, spec, postgres)).containsExactly(KnownDifference.IS6_ROOT);
    assertThat(compared(below, postgres, sound)).containsExactly(KnownDifference.IS6_ROOT);

    for (long id : List.of(40, 50, 62)) {
      MessageForum other = new MessageForum(id);
      assertThat(names(other, spec, failing(sound, other, ErrorCode.NOT_FOUND, "no row")))
          .isEmpty();
    }
    assertThat(
            names(
                below,
                spec,
                FakeBackends.withFault(
                    sound, OperationType.IS6, FakeBackends.refusing(ErrorCode.NOT_FOUND))))
        .isEmpty();
  }

  @Test
  void is7OpenOrderIsNamedByValidationAndAcceptedByAComparison() {
    given.post(10, 1, 0).reply(11, 2, 10, 5).reply(12, 2, 10, 5).reply(13, 3, 10, 5);
    load();
    MessageReplies read = new MessageReplies(10);
    Backend swapped = giving(spec, read, pick(spec.execute(read), 1, 0, 2));
    assertThat(names(read, spec, swapped)).containsExactly(KnownDifference.IS7_OPEN_ORDER);
    assertThat(names(read, swapped, spec)).containsExactly(KnownDifference.IS7_OPEN_ORDER);
    ComparisonRun sides = sides(swapped, spec, Set.of(OperationType.IS7));
    sides.read(1, read);
    assertThat(sides.result(2).verdict()).isEqualTo(Verdict.PASS);
    assertUnnamed(read, spec, giving(spec, read, pick(spec.execute(read), 2, 0, 1)));
    assertUnnamed(read, spec, giving(spec, read, pick(spec.execute(read), 0, 0, 2)));
  }

  private static AddPerson newcomer(long id, List<Long> interests) {
    return new AddPerson(
        id,
        "Ann",
        "L" + id,
        "female",
        Scenario.at(0),
        Scenario.at(0),
        "10.0.0.1",
        "Firefox",
        Scenario.PARIS,
        List.of("fr"),
        List.of("a@example.org"),
        interests,
        List.of(new AddPerson.Affiliation(Scenario.SORBONNE, 2000)),
        List.of(new AddPerson.Affiliation(Scenario.ACME, 2001)));
  }

  /** A fresh engine, whose IU1 loses the lists that {@code lost} names for a person. */
  private Backend losing(Function<AddPerson, List<String>> lost) {
    Backend engine = Backends.open("embedded:" + folder.resolve("data"));
    return FakeBackends.answering(
        operation ->
            operation instanceof AddPerson person
                ? engine.execute(Faults.without(person, lost.apply(person)))
                : engine.execute(operation));
  }

  private List<KnownDifference> afterUpdates(
      Operation<?> read,
      Function<AddPerson, List<String>> lostInFile,
      Function<AddPerson, List<String>> lost) {
    Backend recorded = losing(lostInFile);
    updates.forEach(recorded::execute);
    return names(read, recorded, losing(lost));
  }

  @Slow
  @Test
  void listsThatCyphersIu1LosesAndNearMisses() {
    given.person(2).worksAt(Scenario.ACME, 2000).worksAt(Scenario.ZENITH, 2005).add().chain(1, 2);
    load();
    updates.addAll(
        List.of(
            newcomer(3, List.of(Scenario.JAZZ)),
            newcomer(4, List.of()),
            new AddFriendship(1, 3, Scenario.at(1)),
            new AddFriendship(1, 4, Scenario.at(1))));
    Function<AddPerson, List<String>> nothing = person -> List.of();
    Function<AddPerson, List<String>> cypher =
        person ->
            person.tagIds().isEmpty()
                ? List.of("languages", "studyAt", "workAt")
                : List.of("languages", "workAt");
    FriendsByName profiles = new FriendsByName(1, "Ann");
    JobReferral jobs = new JobReferral(1, "France", 2010);
    for (Operation<?> read : List.of(profiles, jobs, new JobReferral(1, "France", 2010, 2))) {
      assertThat(afterUpdates(read, nothing, cypher))
          .containsExactly(KnownDifference.IU1_LOST_LISTS);
      assertThat(afterUpdates(read, cypher, nothing))
          .containsExactly(KnownDifference.IU1_LOST_LISTS);
    }
    for (List<String> lost :
        List.of(
            List.of("languages"), List.of("emails"), List.of("languages", "studyAt", "workAt"))) {
      assertThat(afterUpdates(profiles, nothing, person -> lost)).isEmpty();
    }
    assertThat(afterUpdates(jobs, nothing, person -> List.of("workAt"))).isEmpty();
    assertThat(
            afterUpdates(
                jobs, nothing, person -> person.personId() == 3 ? List.of("workAt") : List.of()))
        .isEmpty();
  }
}
