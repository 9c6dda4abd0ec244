package io.snbkit.dataset.verification;

import static io.snbkit.dataset.verification.Outcome.agrees;
import static io.snbkit.dataset.verification.Outcome.same;
import static io.snbkit.sdk.operation.OperationType.IC10;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.dataset.verification.Outcome.Row;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendRecommendation;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks IC10, whose scores are all that the reads show of a person's interests. Each score is worked
 * out again from the files, so the backend must have had no updates.
 */
record InterestQuestions(Evidence evidence, UpdateReads reads, GraphFiles files) {
  private static final int MONTHS = 12;
  private static final List<GraphTable> SHOWN =
      List.of(GraphTable.of(Relation.PERSON_HAS_INTEREST_TAG));

  private record Score(AddPerson person, FriendRecommendation.Row candidate) {}

  void ask(List<AddPerson> persons) {
    List<Score> scores = new ArrayList<>();
    evidence.forEach(persons, person -> evidence.ask(IC10, SHOWN, () -> collect(person, scores)));
    Adjacency posts =
        files.to(
            Relation.POST_HAS_CREATOR_PERSON,
            scores.stream().map(score -> score.candidate().personId()).toList());
    Adjacency tags = files.from(Relation.POST_HAS_TAG_TAG, posts.allNeighbours());
    scores.forEach(score -> evidence.ask(IC10, SHOWN, () -> compare(score, posts, tags)));
  }

  private Outcome collect(AddPerson person, List<Score> scores) {
    int month = Math.floorMod(TableSample.hash(person.personId()), MONTHS) + 1;
    reads
        .rows(new FriendRecommendation(person.personId(), month))
        .forEach(row -> scores.add(new Score(person, row)));
    return Outcome.UNDECIDED;
  }

  private static Outcome compare(Score score, Adjacency posts, Adjacency tags) {
    long person = score.person().personId();
    long candidate = score.candidate().personId();
    int expected = 0;
    List<Row> decisive = new ArrayList<>();
    for (long post : posts.neighbours(candidate)) {
      List<Long> common =
          tags.neighbours(post).stream().filter(score.person().tagIds()::contains).toList();
      expected += common.isEmpty() ? -1 : 1;
      // The score shows an interest only if that interest alone makes a post count.
      if (common.size() == 1) {
        decisive.add(Row.of(Relation.PERSON_HAS_INTEREST_TAG, person, common.get(0)));
      }
    }
    return same(
            "the score of person %s for person %s".formatted(candidate, person),
            score.candidate().commonInterestScore(),
            expected,
            SHOWN.get(0),
            GraphTable.of(Relation.POST_HAS_TAG_TAG))
        .and(agrees(decisive));
  }
}
