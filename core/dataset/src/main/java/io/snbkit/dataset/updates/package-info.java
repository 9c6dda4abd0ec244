/** What an update creates and needs, and whether a backend holds it. Not public API. */
@NullMarked
package io.snbkit.dataset.updates;

import org.jspecify.annotations.NullMarked;
