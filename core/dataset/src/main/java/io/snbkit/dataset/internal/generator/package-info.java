/** The model behind {@link io.snbkit.dataset.Generator}. */
@NullMarked
package io.snbkit.dataset.internal.generator;

import org.jspecify.annotations.NullMarked;
