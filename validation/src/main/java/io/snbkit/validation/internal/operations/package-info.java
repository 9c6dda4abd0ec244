/** Chooses the reads and updates of a recording or a comparison. */
@NullMarked
package io.snbkit.validation.internal.operations;

import org.jspecify.annotations.NullMarked;
