-- The benchmark compares and sorts text by its binary value, whatever the URL asks for.
SET default_collation = 'binary';
