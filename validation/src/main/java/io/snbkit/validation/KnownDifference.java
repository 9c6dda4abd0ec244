package io.snbkit.validation;

import io.snbkit.sdk.text.EnumNames;

/**
 * Names a place where one of LDBC's reference implementations departs from the specification, or
 * where the specification is silent. A mismatch that fits one is still a mismatch.
 */
public enum KnownDifference {
  IC2_MAX_DATE(
      "Both of LDBC's references return a message created exactly at maxDate, and the"
          + " specification leaves it out. An audit expects it. snbkit's backends return it with"
          + " --semantics audit, and not with --semantics spec."),
  IC5_MIN_DATE(
      "One side counts memberships from a millisecond earlier than the other. LDBC's PostgreSQL"
          + " reference counts one that starts exactly at minDate; the specification and the Cypher"
          + " reference do not. Test joinDate > minDate, to the millisecond."),
  IC7_TIES(
      "LDBC's PostgreSQL reference gives a row for every like that a liker made in the same"
          + " millisecond, and cuts equal dates at the limit in any order. The specification and"
          + " the Cypher reference give one row, with the lowest message id, and cut by liker id;"
          + " do as they do."),
  IC12_PAIRS(
      "LDBC's PostgreSQL reference counts a reply once for each matching tag of the post; the"
          + " specification and the Cypher reference count it once. Count distinct comments."),
  IC12_TAG_NAME(
      "LDBC's Cypher reference also accepts a tag whose own name is tagClassName; the"
          + " specification and the PostgreSQL reference do not. An audit expects it. snbkit's"
          + " backends accept it with --semantics audit, and not with --semantics spec."),
  IC13_SAME_PERSON(
      "For one person twice, LDBC's Cypher reference fails, and its PostgreSQL reference gives 0"
          + " even if there is no such person. Answer 0 if the person exists, as the specification"
          + " says, and otherwise -1."),
  IC14_SAME_PERSON(
      "For one person twice, LDBC's Cypher reference gives one path of weight 0, and its"
          + " PostgreSQL reference none. The specification is silent. An audit expects the path,"
          + " so return it."),
  NO_PATH_TIMEOUT(
      "Where no path exists, or only a very long one, IC13 and IC14 of LDBC's PostgreSQL reference"
          + " run out of time or space, because they visit persons again. Keep a set of all visited"
          + " persons."),
  IS2_TIES(
      "Among messages of the same date, the specification puts the higher id first, LDBC's Cypher"
          + " reference the lower id, and its PostgreSQL reference the higher root post id, with"
          + " any cut at the limit. An audit expects the lower id first. snbkit's backends give"
          + " that with --semantics audit, and the higher with --semantics spec."),
  IS6_ROOT(
      "LDBC's PostgreSQL reference takes the ancestor with the smallest id for the root post, and"
          + " finds no forum if that is a comment. Follow the replies up to the post, as the"
          + " specification and the Cypher reference do."),
  IS7_OPEN_ORDER(
      "The specification leaves the order of replies with the same date and author open, yet the"
          + " LDBC driver compares them by position. Both answers are right; to pass this file,"
          + " break the tie as it does."),
  IU1_LOST_LISTS(
      "IU1 of LDBC's Cypher reference loses a new person's languages and jobs, and the"
          + " universities too if the person has no interests. The specification and the"
          + " PostgreSQL reference keep them all. Store every list, and take expected answers from"
          + " a backend that does."),
  CASE_WHEN_NULL(
      "LDBC's Cypher IC1 and IS7 use CASE x WHEN null, which matches a null on Neo4j 4.4 and never"
          + " on Neo4j 5. IC1 then has [null, null, null] for a person with no university or"
          + " company, and IS7's flag is always true. Write CASE WHEN x IS NULL."),
  DATES_CUT_TO_DAY(
      "One side cuts dates to their day, as LDBC's DuckDB and Umbra implementations do with the"
          + " date of IC2 to IC5 and IC9. Datagen's parameters are midnights, which hides that."
          + " Bind, store and return dates to the millisecond.");

  private final String explanation;

  KnownDifference(String explanation) {
    this.explanation = explanation;
  }

  /** Returns the stable name that reports use, such as {@code ic2-max-date}. */
  public String id() {
    return EnumNames.id(this);
  }

  /** Says which implementation does what, and gives the remedy. */
  public String explanation() {
    return explanation;
  }
}
