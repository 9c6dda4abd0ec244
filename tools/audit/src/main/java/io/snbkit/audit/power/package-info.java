/** Keeps a database on a scratch disk, and cuts that disk's power. Not public API. */
@NullMarked
package io.snbkit.audit.power;

import org.jspecify.annotations.NullMarked;
