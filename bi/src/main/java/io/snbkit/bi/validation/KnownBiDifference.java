package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.sdk.text.EnumNames;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A point on which LDBC's own implementations disagree, and which two answers show by themselves.
 * Such a mismatch is named, and fails like any other.
 */
public enum KnownBiDifference {
  BI1_PHOTOS(
      BiQuery.BI1,
      "one side counts photos among the shortest Posts. LDBC's Cypher inserts store a photo's"
          + " missing content as an empty text; it must be null"),
  BI19_ONE_CITY(
      BiQuery.BI19,
      "both cities are the same. LDBC's SQL pairs each resident with themselves at no cost, and"
          + " its Cypher pairs different persons"),
  BI20_OWN_EMPLOYEE(
      BiQuery.BI20,
      "person2 works at the company. LDBC's SQL returns person2 at no cost, and its Cypher and the"
          + " specification leave person2 out"),
  BI20_COSTLY_PATH(
      BiQuery.BI20,
      "one side finds no path, and the other's costs more than 40. LDBC's GSQL ignores such paths");

  private static final long GSQL_COST_LIMIT = 40;
  private static final int IS_COMMENT = 1;
  private static final int LENGTH_CATEGORY = 2;
  private static final int MESSAGE_COUNT = 3;
  private static final int SUM_OF_LENGTHS = 5;

  private final BiQuery query;
  private final String explanation;

  KnownBiDifference(BiQuery query, String explanation) {
    this.query = query;
    this.explanation = explanation;
  }

  public String id() {
    return EnumNames.id(this);
  }

  public String explanation() {
    return explanation;
  }

  /** Either side may have the quirk, since an expected file may come from any implementation. */
  static Optional<KnownBiDifference> between(Answer one, Answer other) {
    return Arrays.stream(values())
        .filter(known -> known.query == one.read().variant().query())
        .filter(known -> known.isShownBy(one, other) || known.isShownBy(other, one))
        .findFirst();
  }

  private boolean isShownBy(Answer quirky, Answer other) {
    List<Object> parameters = quirky.read().values();
    return switch (this) {
      case BI1_PHOTOS ->
          RowComparison.of(withoutShortPosts(quirky), withoutShortPosts(other)).isEmpty()
              && ofShortPosts(quirky, MESSAGE_COUNT) > ofShortPosts(other, MESSAGE_COUNT)
              && ofShortPosts(quirky, SUM_OF_LENGTHS) == ofShortPosts(other, SUM_OF_LENGTHS);
      case BI19_ONE_CITY ->
          parameters.get(0).equals(parameters.get(1))
              && onlyIn(quirky, other, row -> Objects.equals(row.get(0), row.get(1)));
      case BI20_OWN_EMPLOYEE ->
          onlyIn(quirky, other, row -> row.equals(List.of(parameters.get(1), 0L)));
      case BI20_COSTLY_PATH ->
          quirky.rows().isEmpty()
              && onlyIn(
                  other, quirky, row -> row.get(1) instanceof Long cost && cost > GSQL_COST_LIMIT);
    };
  }

  private static boolean onlyIn(Answer one, Answer other, Predicate<List<@Nullable Object>> fits) {
    return !one.rows().isEmpty()
        && one.rows().stream().allMatch(fits)
        && other.rows().stream().noneMatch(fits);
  }

  private static boolean isOfShortPosts(List<@Nullable Object> row) {
    return Objects.equals(row.get(IS_COMMENT), false)
        && Objects.equals(row.get(LENGTH_CATEGORY), 0L);
  }

  private static Answer withoutShortPosts(Answer answer) {
    return new Answer(
        answer.read(), answer.rows().stream().filter(row -> !isOfShortPosts(row)).toList());
  }

  private static long ofShortPosts(Answer answer, int column) {
    return answer.rows().stream()
        .filter(KnownBiDifference::isOfShortPosts)
        .mapToLong(row -> row.get(column) instanceof Long number ? number : 0)
        .sum();
  }
}
