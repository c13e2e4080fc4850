import { CHAIN, MERCHANTS } from './facts.mjs';

/** Each with its outlets, terminals, and an owner who has the admin's password. */
export const INSERT_MERCHANTS = /* sql */ `
INSERT INTO merchants (institution_id, code, name, search_text, eligible_currencies, validated_at)
SELECT institutions.id, 'M' || to_char(n, 'FM0000'), 'Merchant ' || n, 'merchant ' || n,
  '{IQD,USD}', now()
FROM institutions, generate_series(1, ${MERCHANTS}) n ORDER BY n;
INSERT INTO merchant_anchors SELECT id FROM merchants;

INSERT INTO outlets (institution_id, merchant_id, code, name, search_text)
SELECT institution_id, id, code || '-' || n, 'Outlet ' || n, 'outlet ' || n
FROM merchants,
  generate_series(1, CASE code WHEN '${CHAIN.code}' THEN ${CHAIN.outlets} ELSE 1 + id % 3 END) n
ORDER BY id, n;

INSERT INTO terminals (institution_id, merchant_id, outlet_id, code, name, search_text)
SELECT institution_id, merchant_id, id, code || '-' || n, 'Till ' || n, 'till ' || n
FROM outlets,
  generate_series(1, CASE merchant_id WHEN 1 THEN ${CHAIN.terminalsPerOutlet} ELSE 2 END) n
ORDER BY id, n;

INSERT INTO users (
  institution_id, merchant_id, role, email, first_name, last_name, password_hash,
  email_verified_at, phone_verified_at
)
SELECT m.institution_id, m.id, 'owner', 'owner@' || lower(m.code) || '.example', 'Owner', m.code,
  admin.password_hash, now(), now()
FROM merchants m, users admin`;
