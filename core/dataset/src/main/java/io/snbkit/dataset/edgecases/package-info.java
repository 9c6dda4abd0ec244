/** The graph whose every part tests a fine point of an operation. Not public API. */
@NullMarked
package io.snbkit.dataset.edgecases;

import org.jspecify.annotations.NullMarked;
