package io.snbkit.journal.format;

import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Update;
import java.util.List;

/**
 * What the backend held of the acknowledged updates after the run. The others of them could be
 * shown neither whole nor lost.
 *
 * @param at when the look-up ended, in milliseconds since the epoch
 * @param losses the first of the lost updates
 * @param failure why the look-up or the final reads could not be completed, or the empty text
 */
public record UpdateLookUp(long at, long verified, long lost, List<Loss> losses, String failure) {
  /** An acknowledged update that is absent or partial. */
  public record Loss(Update update, Presence found) {}
}
