package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The departures in which rows a read gives: bounds, counts and ties. */
class RowDiagnosisTest extends DiagnosisFixture {
  private static final RecentFriendMessages IC2 = new RecentFriendMessages(1, Scenario.at(5), 3);
  private static final NewGroups IC5 = new NewGroups(1, Scenario.at(5));

  private void messagesAroundMaxDate() {
    given.chain(1, 2).post(10, 2, 1).post(11, 2, 2).post(12, 2, 3).post(13, 2, 5).post(14, 2, 5);
    given.post(15, 2, 6);
    load();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 20})
  void ic2RowsAtMaxDateUnderAnyLimit(int limit) {
    messagesAroundMaxDate();
    assertNamed(
        new RecentFriendMessages(1, Scenario.at(5), limit),
        audit,
        spec,
        KnownDifference.IC2_MAX_DATE);
  }

  @Test
  void ic2NearMisses() {
    messagesAroundMaxDate();
    List<RecentFriendMessages.Row> all = audit.execute(new RecentFriendMessages(1, Scenario.at(6)));
    // A later message; one of the two at maxDate; a gap behind the limit; a short answer.
    assertUnnamed(IC2, spec, giving(audit, IC2, pick(all, 0, 1, 2)));
    assertUnnamed(IC2, audit, giving(spec, IC2, pick(all, 2, 3, 4)));
    assertThat(compared(IC2, audit, giving(spec, IC2, pick(all, 3, 5)))).isEmpty();
    Backend noRows =
        FakeBackends.withFault(spec, OperationType.IC2, FakeBackends.answering(read -> List.of()));
    assertThat(names(new RecentFriendMessages(1, Scenario.at(5), 1), audit, noRows)).isEmpty();
  }

  @Slow
  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void anExtraReadThatFailsCostsOnlyTheName(ErrorCode code) {
    messagesAroundMaxDate();
    assertThat(names(IC2, audit, giving(FakeBackends.refusing(code), IC2, spec.execute(IC2))))
        .isEmpty();
  }

  private Backend withMinDateMovedBy(long millis) {
    return FakeBackends.withFault(
        spec,
        OperationType.IC5,
        FakeBackends.answering(
            read ->
                spec.execute(new NewGroups(1, ((NewGroups) read).minDate().plusMillis(millis)))));
  }

  @Test
  void ic5MembershipAtMinDateAndNearMisses() {
    given.chain(1, 2).forum(901, "Early", 2).forum(902, "Exact", 2).forum(903, "Late", 2);
    given.joins(2, 901, 2).joins(2, 902, 5).joins(2, 903, 9);
    load();
    assertNamed(IC5, spec, withMinDateMovedBy(-1), KnownDifference.IC5_MIN_DATE);
    assertUnnamed(IC5, spec, withMinDateMovedBy(-5));
    AtomicBoolean asked = new AtomicBoolean();
    Backend wrongOnce =
        FakeBackends.answering(read -> asked.getAndSet(true) ? spec.execute(read) : List.of());
    assertThat(names(IC5, spec, wrongOnce)).isEmpty();
  }

  private static ExpertSearch.Row expert(long id, int count, String... tags) {
    return new ExpertSearch.Row(id, "P" + id, "L" + id, List.of(tags), count);
  }

  /** Friend 2 has three replies on one tag, 3 has two on two tags, and 4 has four on tag Music. */
  private void experts() {
    given.chain(2, 1, 3).chain(1, 4);
    given
        .post(10, 1, 0, Scenario.JAZZ)
        .post(11, 1, 0, Scenario.JAZZ, Scenario.BEBOP)
        .post(12, 1, 0, Scenario.MUSIC);
    LongStream.range(20, 23).forEach(id -> given.reply(id, 2, 10, 1));
    LongStream.range(30, 32).forEach(id -> given.reply(id, 3, 11, 1));
    LongStream.range(40, 44).forEach(id -> given.reply(id, 4, 12, 1));
    load();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 20})
  void ic12PairsAndTagNameAloneAndTogether(int limit) {
    experts();
    ExpertSearch read = new ExpertSearch(1, "Music", limit);
    Backend pairs =
        giving(
            spec,
            read,
            Stream.of(expert(3, 4, "Bebop", "Jazz"), expert(2, 3, "Jazz")).limit(limit).toList());
    assertNamed(read, spec, pairs, KnownDifference.IC12_PAIRS);
    assertNamed(read, spec, audit, KnownDifference.IC12_TAG_NAME);
    if (limit > 1) {
      assertNamed(read, audit, pairs, KnownDifference.IC12_PAIRS, KnownDifference.IC12_TAG_NAME);
    }
  }

  @Test
  void ic12NearMisses() {
    experts();
    ExpertSearch read = new ExpertSearch(1, "Music");
    ExpertSearch.Row two = expert(2, 3, "Jazz");
    for (List<ExpertSearch.Row> wrong :
        List.of(
            List.of(expert(3, 5, "Bebop", "Jazz"), two),
            List.of(expert(2, 4, "Jazz"), expert(3, 4, "Bebop", "Jazz")),
            List.of(two, expert(3, 4, "Bebop", "Jazz")),
            List.of(expert(3, 4, "Bebop", "Jazz")),
            List.of(two, expert(3, 2, "Jazz")),
            List.of(two, expert(3, 2, "Jazz", "Bebop", "Judo")),
            List.of(expert(4, 4, "Music", "Judo"), two, expert(3, 2, "Bebop", "Jazz")))) {
      assertUnnamed(read, spec, giving(spec, read, wrong));
    }
  }

  @Test
  void ic12IsNotNamedIfAnotherLineShowsThatTheSideCountsComments() {
    ExpertSearch first = new ExpertSearch(1, "Genre");
    ExpertSearch later = new ExpertSearch(2, "Genre");
    Backend both = FakeBackends.answering(read -> List.of(expert(3, 1, "Jazz", "Bebop")));
    ComparisonRun sides =
        sides(
            both,
            giving(both, first, List.of(expert(3, 2, "Jazz", "Bebop"))),
            Set.of(OperationType.IC12));
    sides.read(1, first);
    assertThat(onlyMismatch(sides.result(2))).containsExactly(KnownDifference.IC12_PAIRS);
    sides.read(2, later);
    assertThat(onlyMismatch(sides.result(2))).isEmpty();
  }

  @Test
  void is2TiesInOrderAndAtTheCutAndNearMisses() {
    given
        .post(9, 1, 1)
        .post(50, 2, 0)
        .post(10, 1, 5)
        .reply(11, 1, 50, 5)
        .post(12, 1, 5)
        .post(13, 1, 7)
        .post(14, 2, 5);
    load();
    PersonMessages whole = new PersonMessages(1);
    PersonMessages cut = new PersonMessages(1, 3);
    List<PersonMessages.Row> rows = audit.execute(whole);
    assertThat(rows).map(PersonMessages.Row::messageId).containsExactly(13L, 10L, 11L, 12L, 9L);
    assertNamed(whole, audit, spec, KnownDifference.IS2_TIES);
    assertNamed(cut, audit, spec, KnownDifference.IS2_TIES);
    assertNamed(
        whole, audit, giving(audit, whole, pick(rows, 0, 2, 3, 1, 4)), KnownDifference.IS2_TIES);
    assertNamed(cut, spec, giving(audit, cut, pick(rows, 0, 3, 1)), KnownDifference.IS2_TIES);

    assertUnnamed(whole, audit, giving(audit, whole, pick(rows, 0, 1, 3, 2, 4)));
    assertUnnamed(whole, audit, giving(audit, whole, pick(rows, 4, 1, 2, 3, 0)));
    assertUnnamed(cut, audit, giving(audit, cut, pick(rows, 0, 1, 1)));
    assertUnnamed(cut, audit, giving(audit, cut, pick(rows, 0, 1, 4)));
    PersonMessages.Row strangers = audit.execute(new PersonMessages(2)).get(0);
    assertUnnamed(cut, audit, giving(audit, cut, List.of(rows.get(0), strangers, rows.get(1))));
  }

  private static RecentLikers.Row like(long liker, long time, long message) {
    return new RecentLikers.Row(
        liker, "P" + liker, "L" + liker, Scenario.at(time), message, "m" + message, 0, true);
  }

  @Test
  void ic7TiesAndNearMisses() {
    given.post(9, 8, 0).post(10, 1, 0).post(11, 1, 0).post(12, 1, 0);
    given
        .likes(2, 9, 7)
        .likes(2, 11, 7)
        .likes(2, 12, 7)
        .likes(2, 10, 6)
        .likes(3, 10, 5)
        .likes(4, 10, 5)
        .likes(5, 10, 4);
    load();
    RecentLikers read = new RecentLikers(1, 2);
    assertThat(spec.execute(read)).containsExactly(like(2, 7, 11), like(3, 5, 10));
    for (List<RecentLikers.Row> postgres :
        List.of(
            List.of(like(2, 7, 12), like(2, 7, 9), like(2, 7, 11), like(3, 5, 10)),
            List.of(like(2, 7, 11), like(4, 5, 10)),
            List.of(like(2, 7, 11), like(2, 7, 12), like(4, 5, 10)))) {
      assertNamed(read, spec, giving(spec, read, postgres), KnownDifference.IC7_TIES);
    }
    for (List<RecentLikers.Row> wrong :
        List.of(
            List.of(like(2, 7, 12), like(3, 5, 10)),
            List.of(like(2, 7, 11), like(2, 6, 10), like(3, 5, 10)),
            List.of(like(2, 7, 11), like(2, 7, 11), like(3, 5, 10)),
            List.of(like(2, 7, 11), like(2, 7, 12)),
            List.of(like(2, 7, 11), like(5, 4, 10)),
            List.of(like(2, 7, 11), like(4, 5, 9)))) {
      assertUnnamed(read, spec, giving(spec, read, wrong));
    }
  }
}
