package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.sdk.operation.Operation;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Chooses rows by one model, in two steps. The persons with the most similar factors offer
 * candidates, and the most similar candidates become the rows.
 */
final class QueryCuration {
  private static final int CANDIDATES_OF_A_PERSON = 24;

  /** Twice as many persons as rows offer candidates, and this many more for a short file. */
  private static final int SPARE_PERSONS = 50;

  private final QueryModel model;
  private final People people;
  private final SimilarWork<Integer> persons = new SimilarWork<>();

  QueryCuration(QueryModel model, People people) {
    this.model = model;
    this.people = people;
  }

  void consider(Neighbourhood start) {
    long[] factors = model.factors(start);
    if (factors[0] > 0) {
      persons.add(start.person, start.person, start.person, factors);
    }
  }

  /** Returns at most this many rows with an answer, in random order. */
  List<ChosenRows.Row> choose(int rows, SeededRandom random, String step, Progress progress) {
    List<Integer> nearest = persons.nearestFirst(rows, random);
    int wanted = Math.min(2 * rows + SPARE_PERSONS, nearest.size());
    // With fewer persons than rows, each person has to supply several.
    Draws draws = new Draws(random, Math.max(CANDIDATES_OF_A_PERSON, 4 * rows / (wanted + 1)));
    SimilarWork<ChosenRows.Row> candidates = new SimilarWork<>();
    int offering = 0;
    for (int i = 0; i < nearest.size() && offering < wanted; i++) {
      progress.update(step, offering, wanted);
      offering += offer(people.around(nearest.get(i)), draws, candidates) ? 1 : 0;
    }
    progress.update(step, wanted, wanted);
    return random.shuffled(candidates.window(rows, random));
  }

  private boolean offer(Neighbourhood start, Draws draws, SimilarWork<ChosenRows.Row> candidates) {
    long[] own = model.factors(start);
    Set<Operation<?>> offered = new HashSet<>();
    for (Candidate candidate : model.candidates(start, draws)) {
      if (offered.add(candidate.read)) {
        long[] factors =
            LongStream.concat(Arrays.stream(candidate.factors), Arrays.stream(own)).toArray();
        candidates.add(row(candidate.read, start, factors), start.person, candidate.value, factors);
      }
    }
    return !offered.isEmpty();
  }

  /** Makes a row for a person whom {@link #choose} has considered, after it has found none. */
  ChosenRows.Row withoutAnswer(Neighbourhood start) {
    return row(model.withoutAnswer(start), start, model.factors(start));
  }

  private static ChosenRows.Row row(Operation<?> read, Neighbourhood start, long[] factors) {
    return new ChosenRows.Row(read, start.id, Arrays.stream(factors).sum());
  }
}
