package io.snbkit.validation.internal.known;

import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.validation.comparison.AnswerComparison;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.answers.Rows;
import java.util.List;
import java.util.Optional;

/**
 * Recognises IC7 as LDBC's PostgreSQL reference answers it: the latest likers, cut by date alone,
 * each with every like of that millisecond, whoever wrote the message.
 */
record Ic7Ties(RecentLikers read, AnswerPair pair, List<RecentLikers.Row> standard) {
  static boolean fits(RecentLikers read, AnswerPair pair) {
    return pair.eitherWay(
        (standard, departing) ->
            new Ic7Ties(read, pair, standard.rows(RecentLikers.Row.class))
                .explain(departing.rows(RecentLikers.Row.class)));
  }

  private boolean explain(List<RecentLikers.Row> departing) {
    List<List<RecentLikers.Row>> likers = Rows.runs(departing, Ic7Ties::liker);
    return Rows.areSorted(standard, Rows.LIKES_ORDER)
        && Rows.areSorted(departing, Rows.LIKES_ORDER)
        && Rows.areDistinct(standard, RecentLikers.Row::personId)
        && Rows.areDistinct(likers, likes -> likes.get(0).personId())
        && likers.stream()
            .map(likes -> likes.get(0).likeCreationDate())
            .toList()
            .equals(standard.stream().map(RecentLikers.Row::likeCreationDate).toList())
        && likers.stream().allMatch(this::fitsLiker);
  }

  /** Returns the fields that all rows of one liker share. */
  private static List<Object> liker(RecentLikers.Row row) {
    return List.of(
        row.personId(),
        row.personFirstName(),
        row.personLastName(),
        row.likeCreationDate(),
        row.isNew());
  }

  private boolean fitsLiker(List<RecentLikers.Row> likes) {
    RecentLikers.Row first = likes.get(0);
    if (!Rows.areDistinct(likes, RecentLikers.Row::messageId)) {
      return false;
    }
    for (RecentLikers.Row wanted : standard) {
      if (wanted.personId() == first.personId()) {
        return likes.stream()
                .anyMatch(like -> AnswerComparison.of(read.type(), wanted, like).isEmpty())
            && likes.stream()
                .filter(like -> like.messageId() < wanted.messageId())
                .allMatch(like -> author(like).filter(id -> id != read.personId()).isPresent());
      }
    }
    RecentLikers.Row last = standard.get(standard.size() - 1);
    return standard.size() == read.limit()
        && first.likeCreationDate().equals(last.likeCreationDate())
        && first.personId() > last.personId()
        && likes.stream().anyMatch(like -> author(like).equals(Optional.of(read.personId())));
  }

  private Optional<Long> author(RecentLikers.Row like) {
    return pair.ask(new MessageCreator(like.messageId())).map(MessageCreator.Row::personId);
  }
}
