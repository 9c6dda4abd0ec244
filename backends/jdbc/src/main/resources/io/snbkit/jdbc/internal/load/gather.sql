-- Gathers one row for each vertex, and for each id that only a relation mentions.
CREATE UNLOGGED TABLE snb.staged_links AS
SELECT kind, id,
  count(*) FILTER (WHERE slot = 'self') AS vertices,
  count(*) FILTER (WHERE slot = 'place') AS places,
  count(*) FILTER (WHERE slot = 'person') AS persons,
  count(*) FILTER (WHERE slot = 'parent') AS parents,
  max(other_id) FILTER (WHERE slot = 'place') AS place_id,
  max(other_id) FILTER (WHERE slot = 'person') AS person_id,
  max(other_id) FILTER (WHERE slot = 'parent') AS parent_id
FROM (
  SELECT kind, slot, id, other_id FROM snb.staged_link
  UNION ALL SELECT kind, 'tag', id, NULL FROM snb.staged_tagging
  UNION ALL SELECT kind, 'like', id, NULL FROM snb.staged_like
  UNION ALL SELECT 'place', 'self', id, NULL FROM snb.staged_place
  UNION ALL SELECT 'organisation', 'self', id, NULL FROM snb.staged_organisation
  UNION ALL SELECT 'tagclass', 'self', id, NULL FROM snb.staged_tagclass
  UNION ALL SELECT 'tag', 'self', id, NULL FROM snb.staged_tag
  UNION ALL SELECT 'person', 'self', id, NULL FROM snb.staged_person
  UNION ALL SELECT 'forum', 'self', id, NULL FROM snb.staged_forum
  UNION ALL SELECT 'post', 'self', id, NULL FROM snb.staged_post
  UNION ALL SELECT 'comment', 'self', id, NULL FROM snb.staged_comment
) mention
GROUP BY id, kind;

ANALYZE snb.staged_links;
