/** Project folders and packs, and the backend that runs their queries. Not public API. */
@NullMarked
package io.snbkit.queries;

import org.jspecify.annotations.NullMarked;
