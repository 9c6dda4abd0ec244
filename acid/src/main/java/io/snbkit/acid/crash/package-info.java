/**
 * Holds what a command needs to set up a durability check: the server's process, the defaults and
 * the names of the journals. Not public API.
 */
@NullMarked
package io.snbkit.acid.crash;

import org.jspecify.annotations.NullMarked;
