package io.snbkit.results.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fault during a history. Times are seconds since the history began.
 *
 * @param end when the healing was done
 * @param effect what showed that the fault had struck, if anything did
 * @param doubt why no pass can follow this fault, if there is such a reason
 */
public record FaultJson(
    String kind,
    List<String> nodes,
    double start,
    double end,
    @Nullable String effect,
    @Nullable String doubt) {}
