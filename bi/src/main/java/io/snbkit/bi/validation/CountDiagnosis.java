package io.snbkit.bi.validation;

import static io.snbkit.bi.data.BiTable.COMMENT;
import static io.snbkit.bi.data.BiTable.FORUM;
import static io.snbkit.bi.data.BiTable.FORUM_HAS_MEMBER_PERSON;
import static io.snbkit.bi.data.BiTable.PERSON;
import static io.snbkit.bi.data.BiTable.PERSON_KNOWS_PERSON;
import static io.snbkit.bi.data.BiTable.PERSON_LIKES_COMMENT;
import static io.snbkit.bi.data.BiTable.PERSON_LIKES_POST;
import static io.snbkit.bi.data.BiTable.POST;

import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.data.TableSet;
import io.snbkit.bi.validation.WrongCounts.Count;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/**
 * Names the cascade that a day's wrong row counts point at. Only the first wrong count is
 * explained, since a vertex that stays or goes takes its edges along. Of the rules that bear on it,
 * those are left whose deletes the day has.
 *
 * @param differing in the order of {@link RowCount}
 * @param uncounted the sizes that the target does not tell, and that may be wrong unseen
 */
record CountDiagnosis(
    BiDataset data, LocalDate day, List<Count> differing, Set<RowCount> uncounted) {

  private static final String ORPHANS =
      "this fits a known difference: LDBC's SQL leaves the tags and likes of deleted rows behind";

  /** What the deletes of these tables must do. */
  private record Rule(String words, List<BiTable> deletes) {
    Rule(String words, BiTable... deletes) {
      this(words, List.of(deletes));
    }
  }

  static String ofLoad(List<Count> differing) {
    Count first = differing.get(0);
    if (differing.size() == 1
        && first.what() == RowCount.KNOWS
        && first.actual() == 2 * first.expected()) {
      return "the load has twice the friendships; 'count' must count each one once";
    }
    return "no batch had run, so the load or the query 'count' is wrong, or the expected counts are"
        + " of other data";
  }

  String cause() {
    Count first = differing.get(0);
    long inserted = rows(data.inserts(day), insertedInto(first.what()));
    if (-first.excess() == inserted) {
      return "the inserts are suspect, since the day's files add just as many " + label();
    }
    List<String> suspects = new ArrayList<>();
    for (Rule rule : first.excess() > 0 ? rulesThatRemove() : rulesThatKeep()) {
      long deletes = rows(data.deletes(day), rule.deletes());
      if (deletes > 0) {
        String folders =
            rule.deletes().stream().map(BiTable::folder).collect(Collectors.joining(", "));
        suspects.add("%s (the day's deletes of %s: %s)".formatted(rule.words(), folders, deletes));
      }
    }
    if (suspects.isEmpty()) {
      return "the inserts are suspect, since the day has no delete that bears on " + label();
    }
    String otherwise = first.excess() > 0 ? "added too much" : "lost rows";
    String lead =
        suspects.size() == 1
            ? "the first wrong cascade"
            : "the first wrong cascade is one of these";
    return (inserted == 0 ? lead : lead + ", unless the inserts " + otherwise)
        + ":\n    "
        + String.join("\n    ", suspects)
        + (areOnlyOrphans() ? "\n  " + ORPHANS : "");
  }

  private boolean areOnlyOrphans() {
    Set<RowCount> edges = Set.of(RowCount.LIKES, RowCount.MESSAGE_TAGS, RowCount.FORUM_TAGS);
    return differing.stream().allMatch(count -> count.excess() > 0 && edges.contains(count.what()))
        && differing.stream().anyMatch(count -> count.what() != RowCount.LIKES);
  }

  private String label() {
    return differing.get(0).what().label();
  }

  /** Returns the rules whose breach leaves too many rows. */
  private List<Rule> rulesThatRemove() {
    return switch (differing.get(0).what()) {
      case PERSONS -> List.of(new Rule("a deleted Person must go", PERSON));
      case FORUMS -> {
        Rule own = new Rule("a deleted Forum must go", FORUM);
        Rule walls = new Rule("a deleted Person takes their walls and albums", PERSON);
        // A Forum that stays against its own delete keeps its moderator, and would show there too.
        yield areModeratorsRight() && rows(data.deletes(day), List.of(PERSON)) > 0
            ? List.of(walls)
            : List.of(own, walls);
      }
      case POSTS ->
          List.of(
              new Rule("a deleted Post must go", POST),
              new Rule("a deleted Forum takes its threads", FORUM),
              new Rule(
                  "a deleted Person takes their Posts, and the threads of their walls and albums",
                  PERSON));
      case COMMENTS ->
          List.of(
              new Rule("a deleted message takes its replies, at any depth", POST, COMMENT),
              new Rule("a deleted Forum takes its threads, with all their replies", FORUM),
              new Rule(
                  "a deleted Person takes their Comments, and all replies to their messages",
                  PERSON));
      case KNOWS ->
          List.of(
              new Rule("a deleted friendship must go in either orientation", PERSON_KNOWS_PERSON),
              new Rule("a deleted Person takes their friendships, from either end", PERSON));
      case HAS_MEMBER ->
          List.of(
              new Rule("a deleted membership must go", FORUM_HAS_MEMBER_PERSON),
              new Rule("a deleted Forum takes its memberships", FORUM),
              new Rule(
                  "a deleted Person takes their memberships, and those of their walls and albums",
                  PERSON));
      case HAS_MODERATOR ->
          List.of(
              new Rule("a group whose moderator is deleted stays, and loses its moderator", PERSON),
              new Rule("a deleted Forum takes the edge to its moderator", FORUM));
      case LIKES ->
          List.of(
              new Rule("a deleted like must go", PERSON_LIKES_POST, PERSON_LIKES_COMMENT),
              new Rule("a message that goes takes its likes", POST, COMMENT, FORUM, PERSON),
              new Rule("a deleted Person takes the likes that they gave", PERSON));
      case MESSAGE_TAGS ->
          List.of(new Rule("a message that goes takes its tags", POST, COMMENT, FORUM, PERSON));
      case FORUM_TAGS -> List.of(new Rule("a Forum that goes takes its tags", FORUM, PERSON));
      case HAS_INTEREST, STUDY_AT, WORK_AT ->
          List.of(new Rule("a deleted Person takes their " + label() + " edges", PERSON));
    };
  }

  /** Returns the rules whose breach leaves too few rows. */
  private List<Rule> rulesThatKeep() {
    return switch (differing.get(0).what()) {
      case FORUMS -> {
        Rule groups =
            new Rule(
                "a deleted Person takes only their walls and albums, and their groups stay",
                PERSON);
        yield areModeratorsRight()
            ? List.of(groups)
            : List.of(groups, new Rule("a deleted Forum takes no other Forum", FORUM));
      }
      case POSTS, COMMENTS ->
          List.of(
              new Rule("a deleted membership keeps the member's messages", FORUM_HAS_MEMBER_PERSON),
              new Rule("a deleted message takes only the replies beneath it", POST, COMMENT),
              new Rule("a deleted Forum takes only its own threads", FORUM),
              new Rule("others' threads stay in a group whose moderator is deleted", PERSON));
      case KNOWS ->
          List.of(
              new Rule("a deleted friendship takes no other", PERSON_KNOWS_PERSON),
              new Rule("a deleted Person takes only their own friendships", PERSON));
      default ->
          rulesThatRemove().stream()
              .map(rule -> new Rule(rule.words() + ", and no more", rule.deletes()))
              .toList();
    };
  }

  private boolean areModeratorsRight() {
    return !uncounted.contains(RowCount.HAS_MODERATOR)
        && differing.stream().noneMatch(count -> count.what() == RowCount.HAS_MODERATOR);
  }

  private static List<BiTable> insertedInto(RowCount count) {
    return switch (count) {
      case PERSONS -> List.of(PERSON);
      case FORUMS, HAS_MODERATOR -> List.of(FORUM);
      case POSTS -> List.of(POST);
      case COMMENTS -> List.of(COMMENT);
      case KNOWS -> List.of(PERSON_KNOWS_PERSON);
      case HAS_MEMBER -> List.of(FORUM_HAS_MEMBER_PERSON);
      case LIKES -> List.of(PERSON_LIKES_POST, PERSON_LIKES_COMMENT);
      case MESSAGE_TAGS -> List.of(BiTable.POST_HAS_TAG_TAG, BiTable.COMMENT_HAS_TAG_TAG);
      case FORUM_TAGS -> List.of(BiTable.FORUM_HAS_TAG_TAG);
      case HAS_INTEREST -> List.of(BiTable.PERSON_HAS_INTEREST_TAG);
      case STUDY_AT -> List.of(BiTable.PERSON_STUDY_AT_UNIVERSITY);
      case WORK_AT -> List.of(BiTable.PERSON_WORK_AT_COMPANY);
    };
  }

  private static long rows(TableSet files, List<BiTable> tables) {
    AtomicLong rows = new AtomicLong();
    tables.stream()
        .filter(files::has)
        .forEach(table -> files.readRows(table, row -> rows.incrementAndGet()));
    return rows.get();
  }
}
