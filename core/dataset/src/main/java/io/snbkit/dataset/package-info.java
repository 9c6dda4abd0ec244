/** Datagen's files as typed streams, and a generator of small networks. */
@NullMarked
package io.snbkit.dataset;

import org.jspecify.annotations.NullMarked;
