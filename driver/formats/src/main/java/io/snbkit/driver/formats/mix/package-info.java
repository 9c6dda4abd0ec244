/** The benchmark's mix of operations, and the audit's limits on a run. Not public API. */
@NullMarked
package io.snbkit.driver.formats.mix;

import org.jspecify.annotations.NullMarked;
