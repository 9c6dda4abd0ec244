/**
 * The HTTP connector. With it on the class path, {@code http://} and {@code https://} name
 * backends.
 */
@NullMarked
package io.snbkit.http;

import org.jspecify.annotations.NullMarked;
