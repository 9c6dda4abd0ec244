/** The file formats. Not API: it may change in any release. */
@NullMarked
package io.snbkit.dataset.internal;

import org.jspecify.annotations.NullMarked;
