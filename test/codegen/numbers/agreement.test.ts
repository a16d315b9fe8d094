import { testAgreement } from "./agreement.ts";

testAgreement("host", 20_000, 1);
testAgreement("arm", 5000, 2);
