/** Runs transactions on a backend and keeps a record of them, for all tiers. */
@NullMarked
package io.snbkit.acid.internal.run;

import org.jspecify.annotations.NullMarked;
