/** An emoji keeps its own selector and joiner. */
const UNSEEN =
  /(\p{Extended_Pictographic}\uFE0F?(?:\u200D(?=\p{Extended_Pictographic}))?)|[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u2800]/gu;
/** A page would fold these away, or draw them as a plain space. */
const ODD_SPACES = /^\p{Zs}+|\p{Zs}+$|\p{Zs}{2,}|[^\P{Zs} \u3000]/gu;

/** Gives a mark to each character that is blank or turns the text round, so that `ANN` has no twin. */
export function undisguised(text: string): string {
  return text
    .replace(UNSEEN, (_, emoji: string | undefined) => emoji ?? '□')
    .replace(ODD_SPACES, (spaces) => '·'.repeat(spaces.length));
}
