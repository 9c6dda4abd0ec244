/**
 * Cuts the reads and the updates into the phases of a run, as the LDBC driver does. Not public API.
 */
@NullMarked
package io.snbkit.workload.planning;

import org.jspecify.annotations.NullMarked;
