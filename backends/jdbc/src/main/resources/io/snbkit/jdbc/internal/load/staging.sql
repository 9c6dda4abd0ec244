-- The files give a vertex apart from its to-one relations and lists. These tables hold the
-- parts until they are joined.
-- The columns of a vertex are in the order of its record in io.snbkit.dataset.Vertex.
CREATE UNLOGGED TABLE snb.staged_place (id bigint, name text, url text, type text);
CREATE UNLOGGED TABLE snb.staged_organisation (id bigint, type text, name text, url text);
CREATE UNLOGGED TABLE snb.staged_tagclass (id bigint, name text, url text);
CREATE UNLOGGED TABLE snb.staged_tag (id bigint, name text, url text);
CREATE UNLOGGED TABLE snb.staged_person (
  id bigint, first_name text, last_name text, gender text, birthday bigint, creation_date bigint,
  location_ip text, browser text);
CREATE UNLOGGED TABLE snb.staged_forum (id bigint, title text, creation_date bigint);
CREATE UNLOGGED TABLE snb.staged_post (
  id bigint, image_file text, creation_date bigint, location_ip text, browser text, language text,
  content text, length integer);
CREATE UNLOGGED TABLE snb.staged_comment (
  id bigint, creation_date bigint, location_ip text, browser text, content text, length integer);
CREATE UNLOGGED TABLE snb.staged_list (list text, person_id bigint, entry text);
CREATE UNLOGGED TABLE snb.staged_tagging (kind text, id bigint, tag_id bigint);
CREATE UNLOGGED TABLE snb.staged_like (kind text, id bigint, person_id bigint, creation_date bigint);

-- A vertex has at most one relation in each of three slots: its place, its person and its parent.
-- The slot "reply" only says that a message of that kind must exist.
CREATE UNLOGGED TABLE snb.staged_link (kind text, slot text, id bigint, other_id bigint);
