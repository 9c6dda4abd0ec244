/** Finds, opens and writes files, and words what goes wrong for their owner. Not public API. */
@NullMarked
package io.snbkit.files;

import org.jspecify.annotations.NullMarked;
