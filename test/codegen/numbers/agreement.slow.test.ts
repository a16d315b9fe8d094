import { testAgreement } from "./agreement.ts";

testAgreement("host", 1_000_000, 3);
testAgreement("arm", 100_000, 4);
