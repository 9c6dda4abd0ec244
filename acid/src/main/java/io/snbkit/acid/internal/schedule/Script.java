package io.snbkit.acid.internal.schedule;

import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lists the steps of the transactions A, B and C, in the order in which they are sent. */
final class Script {
  static final String A = "A";
  static final String B = "B";
  static final String C = "C";

  record Move(String actor, Step step) {}

  final List<Move> moves = new ArrayList<>();
  private boolean commitsRace;

  Script then(String actor, Step... steps) {
    Arrays.stream(steps).forEach(step -> moves.add(new Move(actor, step)));
    return this;
  }

  /** Sends the commits at one moment. They must be the last moves. */
  Script withRacingCommits() {
    commitsRace = true;
    return this;
  }

  boolean commitsRace() {
    return commitsRace;
  }

  List<String> actors() {
    return moves.stream().map(Move::actor).distinct().toList();
  }

  List<Step> stepsOf(String actor) {
    return moves.stream().filter(move -> move.actor().equals(actor)).map(Move::step).toList();
  }
}
