/** Makes the seeded choices of every generator. Not public API. */
@NullMarked
package io.snbkit.dataset.random;

import org.jspecify.annotations.NullMarked;
