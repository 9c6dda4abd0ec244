package io.snbkit.acid.crash;

import io.snbkit.acid.Crashable;
import io.snbkit.sdk.Backend;
import java.util.List;

/** A server whose {@link #kill} also drops everything that it has not synced to its disk. */
public interface PoweredServer extends Crashable {
  /**
   * Wraps a connection to one of the server's nodes, so that an acknowledgement which races a cut
   * does not count. Those of {@link #connect} are wrapped already.
   */
  Backend watch(Backend connection);

  /** Kills the server for good. The power stays on, so a kill command can read its pid file. */
  void killWithoutCut();

  /**
   * Returns the reasons why the cuts so far may not have tested the server's syncing.
   *
   * @param lostUpdates whether updates were lost, which explains why a disk was hardly used
   */
  List<String> doubts(boolean lostUpdates);

  /**
   * Tells whether the last start has failed because of what a cut left on the disk, and not because
   * of the start command. It may use the disk up, so no round can follow.
   */
  boolean isBeyondRecovery();
}
