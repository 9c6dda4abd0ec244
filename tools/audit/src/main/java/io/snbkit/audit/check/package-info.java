/** Runs every check on one database, and loads and resets it in between. Not public API. */
@NullMarked
package io.snbkit.audit.check;

import org.jspecify.annotations.NullMarked;
