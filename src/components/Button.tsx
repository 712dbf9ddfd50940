import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.less';
import { Icon, type IconName } from './Icon';
import { classNames } from './styling';

interface Look {
  variant?: 'primary' | 'outlined' | 'soft' | 'quiet';
  large?: boolean;
  className?: string;
}

const classesOf = ({ variant = 'outlined', large, className }: Look): string =>
  classNames(styles.button, styles[variant], large && styles.large, className);

export function Button({ variant, large, className, ...props }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={classesOf({ variant, large, className })} {...props} />;
}

export function ButtonLink({
  variant,
  large,
  className,
  children,
  ...props
}: Look & ComponentProps<'a'>): ReactNode {
  return (
    <a className={classesOf({ variant, large, className })} {...props}>
      {children}
    </a>
  );
}

type IconButtonProps = Look & ComponentProps<'button'> & { icon: IconName; label: string };

export function IconButton({
  icon,
  label,
  className,
  variant = 'soft',
  ...props
}: IconButtonProps): ReactNode {
  return (
    <Button
      variant={variant}
      className={classNames(styles.square, className)}
      aria-label={label}
      title={label}
      {...props}
    >
      <Icon name={icon} />
    </Button>
  );
}

/** Buttons side by side, wrapping where they must. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
